import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { bookingRange } from "~/domain/availability";
import type { FieldValues } from "~/domain/field-values";
import { dateOrNull } from "~/domain/parse";
import { withQuery } from "~/domain/paths";
import { EarliestTimes } from "~/site/booking/earliest-times";
import { SlotField } from "~/site/booking/slot-field";
import { useFreeTimes } from "~/site/booking/use-free-times";
import { Disclosure } from "~/ui/disclosure";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext, type FieldState, TextArea, TextField } from "~/ui/field";
import { fillControls, readControls } from "~/ui/form-controls";
import { useLayout } from "~/ui/layout";

/** A post that changed nothing. */
export type Attempt = FieldState;

const UNTOUCHED: Attempt = { values: {}, errors: {} };

export interface ChangeProps {
  attempt: Attempt | null;
  postQuery: string;
  /** Those for whom cancelling cancels too. */
  followers: string[];
  branch: string | null;
  /** Where to ask what is free. Null where the clinic keeps no diary. */
  freeTimes: string | null;
}

function MoveForm({ attempt, postQuery, branch, freeTimes }: ChangeProps): ReactNode {
  const { words, renderedAt } = useLayout();
  const { visit } = words;
  const { first, last } = bookingRange(renderedAt);
  const form = useRef<HTMLFormElement>(null);
  const [answers, setAnswers] = useState(attempt?.values ?? {});
  const date = dateOrNull(answers.date?.[0] ?? "");
  const chosen = answers.timeSlot?.[0];
  const free = useFreeTimes(freeTimes && withQuery(freeTimes, { date }));

  const follow = useCallback((): void => {
    if (form.current) setAnswers(readControls(form.current));
  }, []);

  // She may have typed before scripts came, and Back puts answers back without an event.
  useEffect(() => {
    follow();
    addEventListener("pageshow", follow);
    return () => removeEventListener("pageshow", follow);
  }, [follow]);

  function fill(values: FieldValues): void {
    if (form.current) fillControls(form.current, values);
    follow();
  }

  return (
    <form ref={form} method="post" action={postQuery} noValidate onChange={follow} className="grid grid-cols-1 gap-5">
      <ErrorSummary />
      <EarliestTimes free={free} answers={answers} fill={fill} />
      <TextField name="date" type="date" label={visit.moveDate} min={first} max={last} />
      {freeTimes && (
        <div hidden={!chosen && !(free && date)}>
          <SlotField branch={branch} date={date} chosen={chosen} free={free} optional />
        </div>
      )}
      <TextArea name="message" label={free ? words.fields.note : visit.moveNote} optional rows={2} />
      <button type="submit" name="action" value="move" className="button button-book">
        {visit.moveSubmit}
      </button>
    </form>
  );
}

export function ChangeOfPlan(props: ChangeProps): ReactNode {
  const { attempt, postQuery, followers } = props;
  const { visit } = useLayout().words;
  return (
    <FieldContext value={attempt ?? UNTOUCHED}>
      <Disclosure title={visit.move} open={attempt?.values.action?.[0] === "move"}>
        <MoveForm {...props} />
      </Disclosure>
      <Disclosure title={visit.cancel}>
        <form method="post" action={postQuery}>
          {followers.length > 0 && (
            <p className="wrap-anywhere mb-2 font-semibold">{visit.cancelsToo(followers.join(", "))}</p>
          )}
          <p className="mb-4">{visit.cancelQuestion}</p>
          <button type="submit" name="action" value="cancel" className="button text-error max-sm:w-full">
            {visit.cancelSubmit}
          </button>
        </form>
      </Disclosure>
    </FieldContext>
  );
}
