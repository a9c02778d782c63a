import type { ReactNode } from "react";
import { bookingRange } from "~/domain/availability";
import { Disclosure } from "~/ui/disclosure";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext, type FieldState, TextArea, TextField } from "~/ui/field";
import { useLayout } from "~/ui/layout";

/** A post that changed nothing. */
export type Attempt = FieldState;

const UNTOUCHED: Attempt = { values: {}, errors: {} };

export function ChangeOfPlan({ attempt, postQuery }: { attempt: Attempt | null; postQuery: string }): ReactNode {
  const { words, renderedAt } = useLayout();
  const { visit } = words;
  const { first, last } = bookingRange(renderedAt);
  return (
    <FieldContext value={attempt ?? UNTOUCHED}>
      <Disclosure title={visit.move} open={attempt?.values.action?.[0] === "move"}>
        <form method="post" action={postQuery} noValidate className="grid gap-5">
          <ErrorSummary />
          <TextField name="date" type="date" label={visit.moveDate} min={first} max={last} />
          <TextArea name="message" label={visit.moveNote} optional rows={2} />
          <button type="submit" name="action" value="move" className="button button-book">
            {visit.moveSubmit}
          </button>
        </form>
      </Disclosure>
      <Disclosure title={visit.cancel}>
        <form method="post" action={postQuery}>
          <p className="mb-4">{visit.cancelQuestion}</p>
          <button type="submit" name="action" value="cancel" className="button text-error max-sm:w-full">
            {visit.cancelSubmit}
          </button>
        </form>
      </Disclosure>
    </FieldContext>
  );
}
