// Unsent answers under names that every form shares, so that they follow the patient from one form to another.
import { windowOf } from "./availability";
import type { TreatmentLists } from "./clinic";
import type { FieldValues } from "./field-values";
import { TREATMENT_FIELD } from "./forms";
import { parseTime } from "./parse";
import type { PublicForm } from "./request";
import { optionByName } from "./treatment-options";

export type Draft = FieldValues;

/** Where a form's field has another name in the draft. "name" and "phone" are those of whoever fills the form in. */
const RENAMED: Record<PublicForm, Record<string, string>> = {
  exact: { fullName: "name", timeSlot: "time", treatmentType: "treatments" },
  family: { bookingPersonName: "name", bookingPersonPhone: "phone", timeSlot: "window" },
  quick: { timeSlot: "window", treatment: "treatments" },
  contact: {},
};

function windowAt(time: string[] | undefined): string | null {
  const minutes = parseTime(time?.[0] ?? "");
  return minutes === null ? null : windowOf(minutes);
}

/** The draft with this form's answers in it. What the form does not ask for stays as it was. */
export function withAnswers(draft: Draft, form: PublicForm, answers: FieldValues): Draft {
  const renamed = Object.entries(answers).map(([name, value]) => [RENAMED[form][name] ?? name, value]);
  const next: Draft = { ...draft, ...Object.fromEntries(renamed) };
  const window = windowAt(next.time);
  if (window && form === "exact") next.window = [window];
  if (window && next.window?.[0] !== window) next.time = [];
  // A form that takes one treatment shows the first of several, which is no reason to forget the others.
  if (form !== "family" && draft.treatments && next.treatments?.[0] === draft.treatments[0])
    next.treatments = draft.treatments;
  return next;
}

/** What a booking and a message have in common. */
export function senderIn(draft: Draft): Draft {
  return Object.fromEntries(Object.entries(draft).filter(([name]) => ["name", "phone", "email"].includes(name)));
}

/** What the draft says, by this form's field names. */
export function answersFrom(draft: Draft, form: PublicForm, lists: TreatmentLists): FieldValues {
  const answers: FieldValues = { ...draft };
  for (const [name, inDraft] of Object.entries(RENAMED[form])) {
    const value = draft[inDraft];
    if (value) answers[name] = value;
    else delete answers[name];
  }
  if (form === "contact" || !draft.treatments) return answers;
  const ids = draft.treatments.flatMap((id) => optionByName(lists, form, id)?.id ?? []);
  return { ...answers, [TREATMENT_FIELD[form]]: form === "family" ? ids : ids.slice(0, 1) };
}
