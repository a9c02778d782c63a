import type { ReactNode } from "react";
import { ActionButton, ChangeForm } from "~/desk/cards/change-form";
import { Row } from "~/desk/cards/row";
import { type Card, useDesk } from "~/desk/model";
import { useLive } from "~/desk/shell/live";
import { EmptyState, Heading } from "~/desk/shell/parts";
import type { IsoDate } from "~/domain/time";
import { WhatsappLink } from "~/ui/contact-links";

interface Props {
  /** Tomorrow, and the next open day. */
  first: IsoDate;
  last: IsoDate;
  /** `reminder` says how the patient is being reminded. It is empty while that is left to staff. */
  rows: { card: Card; reminder: string }[];
}

export default function RemindersPage(served: Props): ReactNode {
  const { format, desk } = useDesk();
  const [{ first, last, rows }] = useLive(desk.here, served);
  const days = first === last ? `tomorrow, ${format.day(first)}` : `tomorrow to ${format.day(last)}`;
  const toDo = rows.filter(({ reminder }) => !reminder);
  const done = rows.filter(({ reminder }) => reminder);
  return (
    <>
      <Heading
        title="Reminders"
        intro={`For ${days}. Remind opens a ready WhatsApp message in the patient's language.`}
      />
      {toDo.length === 0 && (
        <EmptyState title="Nobody to remind">
          {done.length > 0 ? "Everyone is taken care of." : `No visits are confirmed for ${days}.`}
        </EmptyState>
      )}
      <ul>
        {toDo.map(({ card }) => (
          <Row
            key={card.id}
            card={card}
            usual="confirmed"
            reach={
              card.contacts[0]?.whatsapp && (
                <WhatsappLink href={card.contacts[0].whatsapp} className="button button-small button-ink grow px-3">
                  {card.inClosure ? "Tell" : "Remind"}
                  <span className="sr-only"> {card.name}</span>
                </WhatsappLink>
              )
            }
          >
            {card.inClosure ? null : (
              <ChangeForm card={card} className="grid grow">
                <ActionButton value="reminded">
                  Mark as done<span className="sr-only">: {card.name}</span>
                </ActionButton>
              </ChangeForm>
            )}
          </Row>
        ))}
      </ul>
      {done.length > 0 && <h2 className="mt-8 mb-3 text-soft">Taken care of</h2>}
      <ul>
        {done.map(({ card, reminder }) => (
          <Row key={card.id} card={card} usual="confirmed">
            <p className="ml-2 font-semibold text-leaf text-small">{reminder}</p>
          </Row>
        ))}
      </ul>
    </>
  );
}
