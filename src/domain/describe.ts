import { type DayWindow, windowSpans } from "./availability";
import { onlyBranch, type Schedule, type TreatmentLists } from "./clinic";
import type { Formats } from "./formats";
import { companionsText, type PatientRequest } from "./request-fields";
import type { IsoDate, Minutes } from "./time";
import { findOption } from "./treatment-options";

/** The visitor's message, led by the flags for which the providers' payloads have no field. */
export function staffNote({ suspectedSpam, urgent, message }: PatientRequest): string {
  return [suspectedSpam && "[Possible spam]", urgent && "[Urgent]", message].filter(Boolean).join(" ");
}

/** All that it takes to put a request into one language's words. */
export interface Vocabulary {
  schedule: Schedule;
  treatments: TreatmentLists;
  team: { id: string; name: string }[];
  format: Formats;
  choices: Record<DayWindow | "noPreference" | "urgent", string>;
}

/** A request's choices in words. Those that were not asked for are empty. */
export interface RequestText {
  branch: string;
  date: string;
  time: string;
  treatments: string;
  dentist: string;
  /** Each with her treatment, a line each. */
  companions: string;
  /** A sentence, for a patient in pain. */
  urgent: string;
}

type Choices = Pick<
  PatientRequest,
  "form" | "branch" | "date" | "time" | "window" | "treatments" | "urgent" | "dentist" | "companions"
>;

/** An id that the owner has since removed stands as it is, so an old request still reads. */
export function describeRequest(request: Choices, vocabulary: Vocabulary): RequestText {
  const { schedule, treatments: lists, team, format, choices } = vocabulary;
  const { form, branch, date, time, window } = request;
  const hours = window ? format.spans(windowSpans(schedule, branch, window, date)) : "";
  const windowText = window ? choices[window] + (hours && ` (${hours})`) : "";
  const labelsOf = (ids: string[]): string => ids.map((id) => findOption(lists, form, id)?.label ?? id).join(", ");
  return {
    branch:
      schedule.branches.find(({ id }) => id === branch)?.name ??
      branch ??
      (form === "contact" || onlyBranch(schedule) ? "" : choices.noPreference),
    date: date ? format.date(date) : "",
    time: time === null ? windowText : format.time(time),
    treatments: labelsOf(request.treatments),
    dentist: team.find(({ id }) => id === request.dentist)?.name ?? request.dentist ?? "",
    companions: companionsText(request.companions, labelsOf),
    urgent: request.urgent ? `${choices.urgent}.` : "",
  };
}

/** A patient may ask for a day without a time. */
export function dayAndTime({ date, time }: { date: IsoDate; time: Minutes | null }, format: Formats): string {
  return time === null ? format.day(date) : `${format.day(date)}, ${format.time(time)}`;
}
