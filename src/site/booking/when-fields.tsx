import type { ReactNode } from "react";
import { COMPANION_FIELDS } from "~/domain/form-people";
import { TREATMENT_FIELD } from "~/domain/forms";
import { FREE_TIMES_PATH } from "~/domain/paths";
import { BranchField, DentistField, WindowField } from "./appointment-fields";
import { chosenBranch, chosenDate, DateField } from "./date-field";
import { EarliestTimes } from "./earliest-times";
import { SlotField } from "./slot-field";
import { useFreeTimes } from "./use-free-times";
import type { RequestForm } from "./use-request-form";

interface Props {
  form: "exact" | "family";
  state: RequestForm;
}

/** It holds only what was chosen from lists, and nothing that was typed about a person. */
function freeTimesAddress({ form, state }: Props): string {
  const { answers } = state;
  const companions = COMPANION_FIELDS.filter(({ added }) => answers[added]?.[0]).map(({ treatment }) => treatment);
  const query = new URLSearchParams([
    ["branch", chosenBranch(state) ?? ""],
    ["dentist", answers.dentist?.[0] ?? ""],
    ["date", chosenDate(state) ?? ""],
    ...[TREATMENT_FIELD[form], ...companions].map((field) => ["person", answers[field]?.join(",") ?? ""]),
  ]);
  return `${FREE_TIMES_PATH}?${query}`;
}

/** Where, with whom and when. The treatments, which are the children, come first where free times depend on them. */
export function WhenFields({ form, state, children }: Props & { children: ReactNode }): ReactNode {
  const { setup, answers, fill } = state;
  const free = useFreeTimes(setup.showsFreeTimes ? freeTimesAddress({ form, state }) : null);
  return (
    <>
      {setup.showsFreeTimes && children}
      <BranchField />
      <DentistField state={state} />
      <EarliestTimes free={free} byWindow={form === "family"} answers={answers} fill={fill} />
      <DateField state={state} />
      {form === "family" ? (
        <WindowField state={state} free={free} />
      ) : (
        <SlotField branch={chosenBranch(state)} date={chosenDate(state)} chosen={answers.timeSlot?.[0]} free={free} />
      )}
      {!setup.showsFreeTimes && children}
    </>
  );
}
