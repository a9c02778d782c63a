import type { ReactNode } from "react";
import { Row } from "~/desk/cards/row";
import { type Card, counted, useDesk } from "~/desk/model";
import { deskPaths, requestPath } from "~/desk/paths";
import { Heading } from "~/desk/shell/parts";
import { type Closure, onlyBranch } from "~/domain/clinic";
import { momentAt } from "~/domain/time";
import { DAYS_OF_NOTICE, describeClosure } from "~/ui/describe-closure";
import { Disclosure } from "~/ui/disclosure";
import { ErrorSummary } from "~/ui/error-summary";
import { Chip, ChoiceGroup, FieldContext, type FieldState, TextField } from "~/ui/field";

interface Props {
  /** One with no id comes from the content folder, and cannot be lifted here. */
  closures: { closure: Closure; id: number | null; by: string }[];
  toMove: Card[];
  form: FieldState;
}

function ClosureForm({ form }: Pick<Props, "form">): ReactNode {
  const { clinic, renderedAt } = useDesk();
  const only = onlyBranch(clinic);
  const today = momentAt(renderedAt).date;
  return (
    <form method="post" action={deskPaths.closures} noValidate className="panel grid grid-cols-1 gap-5">
      <FieldContext value={form}>
        <h2>{only ? "Close the clinic" : "Close a branch"}</h2>
        <ErrorSummary />
        {!only && (
          <ChoiceGroup name="branch" label="Branch">
            <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
              {[...clinic.branches, { id: "all", name: "All branches" }].map(({ id, name }) => (
                <Chip key={id} name="branch" value={id} label={name} />
              ))}
            </div>
          </ChoiceGroup>
        )}
        <div className="grid grid-cols-1 gap-x-3 gap-y-5 sm:grid-cols-2">
          <TextField name="firstDay" label="First day" type="date" min={today} />
          <TextField name="lastDay" label="Last day" type="date" min={today} optional />
        </div>
        <Disclosure title="Only part of the day" open={Boolean(form.values.from?.[0] || form.values.to?.[0])}>
          <div className="grid grid-cols-2 gap-3">
            <TextField name="from" label="Closed from" type="time" />
            <TextField name="to" label="Until" type="time" />
          </div>
        </Disclosure>
        <TextField name="reason" label="Reason" hint="Visitors read this, such as “Diwali”." optional />
        <button type="submit" className="button button-ink">
          {only ? "Close the clinic" : "Close the branch"}
        </button>
      </FieldContext>
    </form>
  );
}

export default function ClosuresPage({ closures, toMove, form }: Props): ReactNode {
  const desk = useDesk();
  return (
    <>
      <Heading
        title="Closures"
        intro={`The forms refuse closed times at once. The site shows a notice from ${DAYS_OF_NOTICE} days before.`}
      />
      {toMove.length > 0 && (
        <section className="mb-8">
          <h2 className="mb-3 text-oxide">{counted(toMove.length, "visit")} to move</h2>
          <ul className="border-line border-b">
            {toMove.map((card) => (
              <Row key={card.id} card={card} usual="confirmed">
                <a href={requestPath(card.id)} className="button button-small button-book grow">
                  Move<span className="sr-only"> {card.name}</span>
                </a>
              </Row>
            ))}
          </ul>
        </section>
      )}
      <div className="grid grid-cols-1 items-start gap-x-14 gap-y-8 lg:grid-cols-2">
        <ClosureForm form={form} />
        <section className="lg:pt-7">
          <h2 className="mb-3">Planned closures</h2>
          {closures.length === 0 && <p className="text-label text-soft">None. The usual hours apply.</p>}
          <ul>
            {closures.map(({ closure, id, by }) => (
              <li
                key={id ?? JSON.stringify(closure)}
                className="flex items-center justify-between gap-4 border-line border-t py-3"
              >
                <div className="wrap-anywhere">
                  <p className="font-semibold text-label">{describeClosure(desk, closure)}</p>
                  <p className="text-small text-soft">{by}</p>
                </div>
                {id !== null && (
                  <form method="post" action={deskPaths.reopen}>
                    <button type="submit" name="id" value={id} className="button button-small">
                      Reopen
                    </button>
                  </form>
                )}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}
