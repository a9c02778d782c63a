import { CallIcon, Mail01Icon, WhatsappIcon } from "@hugeicons/core-free-icons";
import type { ReactNode } from "react";
import type { Card, Contact } from "~/desk/model";
import { requestPath } from "~/desk/paths";
import { mailLink } from "~/domain/paths";
import { spacedPhone, telLink } from "~/domain/phone";
import { Icon } from "~/ui/icon";
import { OutsideLink } from "~/ui/link";
import { StatusTag, Tags } from "./tags";

const ROUND = "button button-small button-quiet w-11 flex-none px-0";

/** One tap to call, or to open a ready message. */
export function ContactButtons({ contact: { name, phone, whatsapp } }: { contact: Contact }): ReactNode {
  return (
    <>
      <a href={telLink(phone)} title={`Call ${spacedPhone(phone)}`} className={ROUND}>
        <Icon of={CallIcon} />
        <span className="sr-only">Call {name}</span>
      </a>
      {whatsapp && (
        <OutsideLink href={whatsapp} title="WhatsApp" className={ROUND}>
          <Icon of={WhatsappIcon} />
          <span className="sr-only">WhatsApp {name}</span>
        </OutsideLink>
      )}
    </>
  );
}

/** A dentist who is only asked for must not read as booked. */
export function dentistText({ dentist, appointment }: Card): string {
  return dentist && (appointment ? dentist : `Prefers ${dentist}`);
}

export function Name({ card }: { card: Card }): ReactNode {
  return (
    <a
      href={requestPath(card.id)}
      translate="no"
      className="heading wrap-anywhere line-clamp-2 py-1 text-h4 leading-snug hover:underline"
    >
      {card.name}
    </a>
  );
}

interface Props {
  card: Card;
  undelivered?: boolean;
  /** The status that goes without saying in this list. */
  usual?: Card["status"];
  /** Its buttons, after Call and WhatsApp. */
  children?: ReactNode;
  below?: ReactNode;
  /** Takes the place of Call and WhatsApp. */
  reach?: ReactNode;
}

/** A request in a list. */
export function Row({ card, undelivered, usual, children, below, reach }: Props): ReactNode {
  const { contacts, email, when, branch, about, message, lastNote } = card;
  const [contact] = contacts;
  return (
    <li className="grid grid-cols-1 items-center gap-x-8 gap-y-2 border-line border-t py-4 lg:grid-cols-[minmax(0,4fr)_minmax(0,5fr)_17.5rem]">
      <div className="grid gap-1">
        <div className="flex flex-wrap items-baseline gap-x-3">
          <Name card={card} />
          {contact && <span className="text-small text-soft">{spacedPhone(contact.phone)}</span>}
        </div>
        <Tags card={card} undelivered={undelivered} usual={usual} />
      </div>
      <div className="wrap-anywhere text-label">
        <p className="font-semibold">{when || about}</p>
        {when && <p>{[branch, about, dentistText(card)].filter(Boolean).join(" · ")}</p>}
        {card.companions.length > 0 && <p className="text-small">Also for {card.companions.join(", ")}</p>}
        {message && <p className="line-clamp-2 text-small text-soft">“{message}”</p>}
        {lastNote && <p className="line-clamp-2 text-leaf text-small">{lastNote}</p>}
      </div>
      <div className="flex items-center gap-2 max-lg:mt-1 sm:max-w-sm">
        {reach ?? (contact && <ContactButtons contact={contact} />)}
        {!contact && email && (
          <a href={mailLink(email)} className="button button-small button-quiet w-24 flex-none px-0">
            <Icon of={Mail01Icon} />
            Reply
          </a>
        )}
        {children ?? (
          <a href={requestPath(card.id)} className="button button-small grow">
            Open<span className="sr-only"> {card.name}</span>
          </a>
        )}
      </div>
      {below && <div className="lg:col-span-3">{below}</div>}
    </li>
  );
}

/** When, what for and with whom. */
export function briefText(card: Card): string {
  return [card.when, card.about, dentistText(card)].filter(Boolean).join(" · ");
}

/** Requests in brief, each leading to its own page. */
export function BriefList({ cards }: { cards: Card[] }): ReactNode {
  return (
    <ul className="text-label">
      {cards.map((card) => (
        <li key={card.id} className="border-line border-t">
          <a href={requestPath(card.id)} className="group flex items-center justify-between gap-3 py-2">
            <span className="wrap-anywhere">
              <span className="block font-semibold group-hover:underline">{card.name}</span>
              <span className="text-small text-soft">{briefText(card)}</span>
            </span>
            <StatusTag status={card.status} />
          </a>
        </li>
      ))}
    </ul>
  );
}
