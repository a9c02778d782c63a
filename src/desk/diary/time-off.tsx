// What the pages for closures and leave share.
import { type ReactNode, use } from "react";
import { Row } from "~/desk/cards/row";
import { type Card, counted, useDesk } from "~/desk/model";
import { requestPath } from "~/desk/paths";
import { momentAt } from "~/domain/time";
import { Disclosure } from "~/ui/disclosure";
import { FieldContext, TextField } from "~/ui/field";

export function DaysOffFields({ fromLabel }: { fromLabel: string }): ReactNode {
  const today = momentAt(useDesk().renderedAt).date;
  const { values } = use(FieldContext);
  return (
    <>
      <div className="grid grid-cols-1 gap-x-3 gap-y-5 sm:grid-cols-2">
        <TextField name="firstDay" label="First day" type="date" min={today} />
        <TextField name="lastDay" label="Last day" type="date" min={today} optional />
      </div>
      <Disclosure title="Only part of the day" open={Boolean(values.from?.[0] || values.to?.[0])}>
        <div className="grid grid-cols-2 gap-3">
          <TextField name="from" label={fromLabel} type="time" />
          <TextField name="to" label="Until" type="time" />
        </div>
      </Disclosure>
    </>
  );
}

/** `others` gives a visit's further buttons. */
export function VisitsToMove({ cards, others }: { cards: Card[]; others?(card: Card): ReactNode }): ReactNode {
  if (cards.length === 0) return null;
  return (
    <section className="mb-8">
      <h2 className="mb-3 text-oxide">{counted(cards.length, "visit")} to move</h2>
      <ul className="border-line border-b">
        {cards.map((card) => (
          <Row key={card.id} card={card} usual="confirmed" below={others?.(card)}>
            <a href={requestPath(card.id)} className="button button-small button-book grow">
              Move<span className="sr-only"> {card.name}</span>
            </a>
          </Row>
        ))}
      </ul>
    </section>
  );
}

/** `children` is the form that takes it back. */
export function TimeOffRow({ what, by, children }: { what: string; by: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex items-center justify-between gap-4 border-line border-t py-3">
      <div className="wrap-anywhere">
        <p className="font-semibold text-label">{what}</p>
        <p className="text-small text-soft">{by}</p>
      </div>
      {children}
    </li>
  );
}
