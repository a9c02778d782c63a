import type { ReactNode } from "react";
import { ActionButton, ChangeForm } from "~/desk/cards/change-form";
import { ContactButtons } from "~/desk/cards/row";
import type { Card, Contact, Versioned } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { useLive } from "~/desk/shell/live";
import { EmptyState, Heading } from "~/desk/shell/parts";
import type { CallReason } from "~/domain/follow-up";
import { mailLink } from "~/domain/paths";
import { spacedPhone } from "~/domain/phone";
import { Disclosure } from "~/ui/disclosure";
import { CallForm } from "./call-form";
import { NextStepButtons } from "./next-step";

export interface CallLine {
  key: string;
  reason: CallReason;
  name: string;
  href: string;
  text: string;
  detail: string[];
  /** The earlier time that has come free, and where to move her to it. */
  offer?: { when: string; href: string };
}

/** Everyone who is due on one phone. */
export interface Call {
  contact: Contact | null;
  email: string | null;
  lines: CallLine[];
  /** What else is asked for or booked on this phone. */
  open: { href: string; text: string }[];
}

interface Props {
  calls: Call[];
  hasMore: boolean;
  done: { keys: string[]; names: string; text: string }[];
  unplanned: (Versioned & Pick<Card, "name" | "when" | "about">)[];
}

const REASONS: Record<CallReason, [name: string, look: string]> = {
  earlier: ["Earlier time", "bg-sun"],
  "no-show": ["No-show", "bg-rose text-oxide"],
  sitting: ["Unfinished treatment", "bg-plaster"],
  recall: ["Check-up", "bg-mint"],
};

function Line({ line }: { line: CallLine }): ReactNode {
  const { reason, name, href, text, detail, offer } = line;
  const [label, look] = REASONS[reason];
  return (
    <li className="grid grid-cols-1 items-center gap-x-8 gap-y-1 lg:grid-cols-[minmax(0,4fr)_minmax(0,5fr)]">
      <div className="flex flex-wrap items-center gap-x-3">
        <a
          href={href}
          translate="no"
          className="heading wrap-anywhere line-clamp-2 py-1 text-h4 leading-snug hover:underline"
        >
          {name}
        </a>
        <span className={`tag ${look}`}>{label}</span>
      </div>
      <div className="wrap-anywhere text-label">
        <p className="font-semibold">{text}</p>
        {detail.map((one) => (
          <p key={one} className="text-small text-soft">
            {one}
          </p>
        ))}
        {offer && (
          <a href={offer.href} className="link tap">
            Move to {offer.when}
          </a>
        )}
      </div>
    </li>
  );
}

function CallRow({ call: { contact, email, lines, open } }: { call: Call }): ReactNode {
  const whom = <span className="sr-only">: {lines.map(({ name }) => name).join(", ")}</span>;
  return (
    <li className="grid grid-cols-1 items-center gap-x-8 gap-y-3 border-line border-t pt-4 pb-1 lg:grid-cols-[minmax(0,1fr)_17.5rem]">
      <ul className="grid grid-cols-1 gap-3 lg:pb-3">
        {lines.map((line) => (
          <Line key={line.key} line={line} />
        ))}
        {open.map(({ href, text }) => (
          <li key={href} className="wrap-anywhere text-small">
            On this number:{" "}
            <a href={href} className="link">
              {text}
            </a>
          </li>
        ))}
      </ul>
      <CallForm entries={lines.map(({ key }) => key)} className="sm:max-w-sm">
        <div className="flex gap-2">
          {contact && <ContactButtons contact={contact} />}
          {!contact && email && (
            <a href={mailLink(email)} className="button button-small button-quiet">
              E-mail{whom}
            </a>
          )}
          <ActionButton value="contacted" className="grow">
            Contacted{whom}
          </ActionButton>
        </div>
        <div className="flex items-center justify-between gap-3 text-small">
          <span className="text-soft">{contact ? spacedPhone(contact.phone) : "No phone number"}</span>
          <button type="submit" name="action" value="calls-stopped" className="link tap">
            Stop calling{whom}
          </button>
        </div>
      </CallForm>
    </li>
  );
}

export default function CallsPage(served: Props): ReactNode {
  const [{ calls, hasMore, done, unplanned }] = useLive(deskPaths.calls, served);
  return (
    <>
      <Heading
        title="Calls"
        intro="Press Contacted after each try, answered or not. Anyone still unbooked comes back, for three tries."
      />
      {calls.length === 0 ? (
        <EmptyState title="Nobody to call">
          Check-ups, unfinished treatment, no-shows and earlier times appear here on their day.
        </EmptyState>
      ) : (
        <ul aria-label="To call">
          {calls.map((call) => (
            <CallRow key={call.lines[0]?.key} call={call} />
          ))}
        </ul>
      )}
      {hasMore && <p className="border-line border-t py-4 text-label text-soft">More follow as these are done.</p>}
      {unplanned.length > 0 && (
        <section className="mt-8 max-w-3xl">
          <h2 className="mb-3">Seen lately: what is next?</h2>
          {unplanned.map((visit) => (
            <Disclosure key={visit.id} title={visit.name}>
              <ChangeForm card={visit}>
                <NextStepButtons planned={[[visit.when, visit.about].filter(Boolean).join(" · ")]} />
              </ChangeForm>
            </Disclosure>
          ))}
        </section>
      )}
      {done.length > 0 && (
        <section className="mt-8 max-w-3xl">
          <h2 className="mb-3 text-soft">Done today</h2>
          <ul>
            {done.map(({ keys, names, text }) => (
              <li key={keys[0]} className="border-line border-t py-2">
                <CallForm entries={keys} className="flex items-center justify-between gap-4 text-label">
                  <p className="wrap-anywhere">
                    <span translate="no" className="block font-semibold">
                      {names}
                    </span>
                    <span className="text-small text-soft">{text}</span>
                  </p>
                  <button type="submit" name="action" value="calls-resumed" className="link tap flex-none">
                    Undo<span className="sr-only">: {names}</span>
                  </button>
                </CallForm>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
