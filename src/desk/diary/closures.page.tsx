import type { ReactNode } from "react";
import { type Card, useDesk } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { Heading } from "~/desk/shell/parts";
import { type Closure, onlyBranch } from "~/domain/clinic";
import { DAYS_OF_NOTICE, describeClosure } from "~/ui/describe-closure";
import { ErrorSummary } from "~/ui/error-summary";
import { Chip, ChoiceGroup, FieldContext, type FieldState, TextField } from "~/ui/field";
import { DaysOffFields, TimeOffRow, VisitsToMove } from "./time-off";

interface Props {
  /** One with no id comes from the content folder, and cannot be lifted here. */
  closures: { closure: Closure; id: number | null; by: string }[];
  toMove: Card[];
  form: FieldState;
}

function ClosureForm({ form }: Pick<Props, "form">): ReactNode {
  const { clinic } = useDesk();
  const only = onlyBranch(clinic);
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
        <DaysOffFields fromLabel="Closed from" />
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
      >
        <a href={deskPaths.leave} className="link tap text-label">
          Only one dentist is away
        </a>
      </Heading>
      <VisitsToMove cards={toMove} />
      <div className="grid grid-cols-1 items-start gap-x-14 gap-y-8 lg:grid-cols-2">
        <ClosureForm form={form} />
        <section className="lg:pt-7">
          <h2 className="mb-3">Planned closures</h2>
          {closures.length === 0 && <p className="text-label text-soft">None. The usual hours apply.</p>}
          <ul>
            {closures.map(({ closure, id, by }) => (
              <TimeOffRow key={id ?? JSON.stringify(closure)} what={describeClosure(desk, closure)} by={by}>
                {id !== null && (
                  <form method="post" action={deskPaths.reopen}>
                    <button type="submit" name="id" value={id} className="button button-small">
                      Reopen
                    </button>
                  </form>
                )}
              </TimeOffRow>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}
