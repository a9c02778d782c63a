import type { ReactNode } from "react";
import { availability, usualSlots, WINDOWS, windowOf, windowSpans } from "~/domain/availability";
import { onlyBranch } from "~/domain/clinic";
import { openWindows } from "~/domain/form-times";
import { slotValue } from "~/domain/formats";
import type { Minutes } from "~/domain/time";
import { useHydrated, useNow } from "~/ui/browser-state";
import { Chip, Choice, ChoiceGroup, TextArea } from "~/ui/field";
import { useLayout } from "~/ui/layout";
import { chosenBranch, chosenDate } from "./date-field";
import type { RequestForm } from "./use-request-form";

export function BranchField(): ReactNode {
  const { clinic, words, format } = useLayout();
  if (onlyBranch(clinic)) return null;
  return (
    <ChoiceGroup name="branch" label={words.fields.branch}>
      <div className="grid gap-2">
        <Choice name="branch" value="" label={words.choices.noPreference} detail={words.fields.anyBranchHint} />
        {clinic.branches.map(({ id, name, hours }) => (
          <Choice key={id} name="branch" value={id} label={name} detail={format.weekLine(hours)} />
        ))}
      </div>
    </ChoiceGroup>
  );
}

/** Lists every usual time. Scripts hide the others but never remove them, as Back puts a choice back by its position. */
export function SlotField({ state }: { state: RequestForm }): ReactNode {
  const { clinic, words, format } = useLayout();
  const now = useNow();
  const hydrated = useHydrated();
  const date = chosenDate(state);
  const open = hydrated && date && now !== null ? availability(clinic, chosenBranch(state), date, now).slots : null;
  // A chosen time stays listed after it closes, so that it is refused aloud and not dropped in silence.
  const isShown = (slot: Minutes): boolean =>
    !open || open.includes(slot) || state.answers.timeSlot?.[0] === slotValue(slot);
  const slots = usualSlots(clinic);
  const hint = open?.length === 0 ? words.fields.noTimes : words.fields.dateFirst;

  return (
    <ChoiceGroup
      name="timeSlot"
      label={words.fields.time}
      hint={open?.length ? undefined : hint}
      disabled={hydrated && !date}
    >
      {WINDOWS.map((window) => {
        const inWindow = slots.filter((slot) => windowOf(slot) === window);
        return (
          <div key={window} hidden={!inWindow.some(isShown)} className="mt-2">
            <p className="mb-1 text-small text-soft">
              {window === "morning" ? words.fields.daytime : words.choices.evening}
            </p>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))] gap-2">
              {inWindow.map((slot) => (
                <Chip
                  key={slot}
                  hidden={!isShown(slot)}
                  name="timeSlot"
                  value={slotValue(slot)}
                  label={open && !open.includes(slot) ? <s>{format.time(slot)}</s> : format.time(slot)}
                />
              ))}
            </div>
          </div>
        );
      })}
    </ChoiceGroup>
  );
}

export function WindowField({ state }: { state: RequestForm }): ReactNode {
  const { clinic, words, format, renderedAt } = useLayout();
  const branch = chosenBranch(state);
  const date = chosenDate(state);
  const open = openWindows(clinic, branch, date, useNow() ?? renderedAt);
  return (
    <ChoiceGroup name="timeSlot" label={words.fields.time}>
      <div className="grid gap-2 sm:grid-cols-2">
        {WINDOWS.map((window) => (
          <Choice
            key={window}
            name="timeSlot"
            value={window}
            label={words.choices[window]}
            detail={
              open.includes(window) ? format.spans(windowSpans(clinic, branch, window, date)) : words.fields.notOpen
            }
          />
        ))}
      </div>
    </ChoiceGroup>
  );
}

export function UrgentField({ label }: { label: string }): ReactNode {
  const { fields } = useLayout().words;
  return <Choice type="checkbox" name="urgent" value="yes" label={label} detail={fields.urgentHint} />;
}

export function NoteField(): ReactNode {
  return <TextArea name="message" label={useLayout().words.fields.note} optional />;
}
