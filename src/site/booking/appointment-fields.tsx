import { memo, type ReactNode } from "react";
import { availability, type DayWindow, WINDOWS, windowOf, windowSpans } from "~/domain/availability";
import { onlyBranch } from "~/domain/clinic";
import { openWindows } from "~/domain/form-times";
import { useNow } from "~/ui/browser-state";
import { Choice, ChoiceGroup, SelectField, TextArea } from "~/ui/field";
import { useLayout } from "~/ui/layout";
import { chosenBranch, chosenDate } from "./date-field";
import { TakenNote } from "./slot-field";
import type { FreeTimes } from "./use-free-times";
import type { RequestForm } from "./use-request-form";

export const BranchField = memo(function BranchField(): ReactNode {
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
});

export function DentistField({ state }: { state: RequestForm }): ReactNode {
  const { fields } = useLayout().words;
  const { team } = state.setup;
  if (team.length === 0) return null;
  return (
    <SelectField name="dentist" label={fields.dentist} optional>
      <option value="">{fields.anyDentist}</option>
      {team.map(({ slug, name }) => (
        <option key={slug} value={slug}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

export function WindowField({ state, free = null }: { state: RequestForm; free?: FreeTimes | null }): ReactNode {
  const { clinic, words, format, renderedAt } = useLayout();
  const branch = chosenBranch(state);
  const date = chosenDate(state);
  const now = useNow() ?? renderedAt;
  const open = openWindows(clinic, branch, date, now);
  const slots = free && date ? availability(clinic, branch, date, now).slots : [];
  const taken = WINDOWS.filter((window) => {
    const inWindow = slots.filter((slot) => windowOf(slot) === window);
    return inWindow.length > 0 && inWindow.every((slot) => free?.taken.includes(slot));
  });

  function detailOf(window: DayWindow): string {
    if (!open.includes(window)) return words.fields.notOpen;
    return taken.includes(window) ? words.fields.taken : format.spans(windowSpans(clinic, branch, window, date));
  }

  return (
    <ChoiceGroup name="timeSlot" label={words.fields.time}>
      <div className="grid gap-2 sm:grid-cols-2">
        {WINDOWS.map((window) => (
          <Choice key={window} name="timeSlot" value={window} label={words.choices[window]} detail={detailOf(window)} />
        ))}
      </div>
      <TakenNote free={free} isTaken={taken.some((window) => window === state.answers.timeSlot?.[0])} />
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
