import { CallIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Card } from "~/desk/model";
import { detailsPath } from "~/desk/paths";
import { mailLink } from "~/domain/paths";
import { spacedPhone, telLink } from "~/domain/phone";
import { WhatsappLink } from "~/ui/contact-links";
import { Icon } from "~/ui/icon";

/** What the request is for, and the ways to reach whoever sent it. */
export function RequestSummary({
  card,
  asked,
  reschedule,
}: {
  card: Card;
  asked: string;
  reschedule: string;
}): ReactNode {
  const { when, branch, about, message, contacts, email, appointment } = card;
  return (
    <section
      className={`wrap-anywhere rounded-card p-4 sm:p-7 ${card.status === "confirmed" ? "bg-mint" : "bg-plaster"}`}
    >
      <p className="text-small text-soft">{card.isMessage ? "Writes about" : appointment ? "Visit" : "Asks for"}</p>
      <h2>{when || about || "No subject"}</h2>
      {when && <p>{[branch, about].filter(Boolean).join(" · ")}</p>}
      {asked && <p className="text-small text-soft">First asked for: {asked}</p>}
      {message && <p className="mt-3 whitespace-pre-line text-label">“{message}”</p>}
      {reschedule && (
        <p className="mt-3 whitespace-pre-line rounded-field bg-sky px-4 py-3 font-semibold text-label">{reschedule}</p>
      )}
      {contacts.map(({ name, phone, whatsapp }) => (
        <div key={phone} className="mt-4 flex flex-wrap gap-2">
          {(contacts.length > 1 || name !== card.name) && (
            <p className="w-full font-semibold text-label">
              {name}, {name === card.name ? "the patient" : "who booked"}
            </p>
          )}
          <a href={telLink(phone)} className="button button-small button-ink max-sm:grow">
            <Icon of={CallIcon} />
            Call {spacedPhone(phone)}
          </a>
          {whatsapp && (
            <WhatsappLink href={whatsapp} className="button button-small max-sm:grow">
              WhatsApp
            </WhatsappLink>
          )}
        </div>
      ))}
      <p className="mt-2 flex flex-wrap justify-between gap-x-6 text-label">
        {email && (
          <a href={mailLink(email)} className="link tap">
            {email}
          </a>
        )}
        <a href={detailsPath(card.id)} className="link tap">
          Correct the details
        </a>
      </p>
    </section>
  );
}
