import { type DayWindow, windowSpans } from "./availability";
import { onlyBranch, type Schedule, type TreatmentLists } from "./clinic";
import type { Formats } from "./formats";
import type { PatientRequest } from "./request-fields";
import { findOption } from "./treatment-options";

/** The visitor's message, led by the flags for which the providers' payloads have no field. */
export function staffNote({ suspectedSpam, urgent, message }: PatientRequest): string {
  return [suspectedSpam && "[Possible spam]", urgent && "[Urgent]", message].filter(Boolean).join(" ");
}

/** All that it takes to put a request into one language's words. */
export interface Vocabulary {
  schedule: Schedule;
  treatments: TreatmentLists;
  format: Formats;
  choices: Record<DayWindow | "noPreference" | "urgent", string>;
}

/** A request's choices in words. Those that were not asked for are empty. */
export interface RequestText {
  branch: string;
  date: string;
  time: string;
  treatments: string;
  /** A sentence, for a patient in pain. */
  urgent: string;
}

type Choices = Pick<PatientRequest, "form" | "branch" | "date" | "time" | "window" | "treatments" | "urgent">;

/** An id that the owner has since removed stands as it is, so an old request still reads. */
export function describeRequest(request: Choices, vocabulary: Vocabulary): RequestText {
  const { schedule, treatments: lists, format, choices } = vocabulary;
  const { form, branch, date, time, window } = request;
  const hours = window ? format.spans(windowSpans(schedule, branch, window, date)) : "";
  const windowText = window ? choices[window] + (hours && ` (${hours})`) : "";
  return {
    branch:
      schedule.branches.find(({ id }) => id === branch)?.name ??
      branch ??
      (form === "contact" || onlyBranch(schedule) ? "" : choices.noPreference),
    date: date ? format.date(date) : "",
    time: time === null ? windowText : format.time(time),
    treatments: request.treatments.map((id) => findOption(lists, form, id)?.label ?? id).join(", "),
    urgent: request.urgent ? `${choices.urgent}.` : "",
  };
}
