import type { ReactNode } from "react";
import { ContactList } from "~/desk/cards/contact-list";
import { BriefList, dentistText } from "~/desk/cards/row";
import type { Card } from "~/desk/model";
import { detailsPath, patientPath } from "~/desk/paths";
import { mailLink } from "~/domain/paths";

export interface RequestLinks {
  /** Unlike the card's, it outlasts a booking that is taken back. */
  patientId: number | null;
  /** The rest of the family that was booked in one go. */
  party: Card[];
}

/** What the request is for, and the ways to reach whoever sent it. */
export function RequestSummary({
  card,
  asked,
  reschedule,
  patientId,
  party,
}: {
  card: Card;
  asked: string;
  reschedule: string;
} & RequestLinks): ReactNode {
  const { when, branch, about, message, contacts, email, appointment } = card;
  return (
    <section
      className={`wrap-anywhere rounded-card p-4 sm:p-7 ${card.status === "confirmed" ? "bg-mint" : "bg-plaster"}`}
    >
      <p className="text-small text-soft">{card.isMessage ? "Writes about" : appointment ? "Visit" : "Asks for"}</p>
      <h2>{when || about || "No subject"}</h2>
      {when && <p>{[branch, about, dentistText(card)].filter(Boolean).join(" · ")}</p>}
      {asked && <p className="text-small text-soft">First asked for: {asked}</p>}
      {message && <p className="mt-3 whitespace-pre-line text-label">“{message}”</p>}
      {reschedule && (
        <p className="mt-3 whitespace-pre-line rounded-field bg-sky px-4 py-3 font-semibold text-label">{reschedule}</p>
      )}
      {party.length > 0 ? (
        <div className="mt-4 rounded-field bg-white px-4 pt-2">
          <p className="mb-1 text-small text-soft">Booked together with</p>
          <BriefList cards={party} />
        </div>
      ) : (
        card.companions.length > 0 && (
          <p className="mt-3 font-semibold text-label">Also for {card.companions.join(", ")}</p>
        )
      )}
      <ContactList contacts={contacts} patient={card.name} />
      <p className="mt-2 flex flex-wrap justify-between gap-x-6 text-label">
        {email && (
          <a href={mailLink(email)} className="link tap">
            {email}
          </a>
        )}
        {patientId && (
          <a href={patientPath(patientId)} className="link tap">
            Patient's page
          </a>
        )}
        <a href={detailsPath(card.id)} className="link tap">
          Correct the details
        </a>
      </p>
    </section>
  );
}
