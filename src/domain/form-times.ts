// The rules for a form's branch, date and time.
import type { Answers } from "./answers";
import { availability, bookingRange, type DayWindow, WINDOWS, windowSpans } from "./availability";
import { onlyBranch, type Schedule } from "./clinic";
import type { Formats } from "./formats";
import { parseDate, parseTime } from "./parse";
import type { PatientRequest } from "./request-fields";
import type { Instant, IsoDate, Minutes } from "./time";

export interface TimeMessages {
  branchUnknown: string;
  dateUnreadable: string;
  dateAmbiguous: string;
  datePast: string;
  dateTooFar(last: string): string;
  dayClosed(day: string, branch: string | null): string;
  dayOver: string;
  timeRequired: string;
  timeUnavailable(day: string, times: string): string;
  windowRequired: string;
  windowUnavailable(hours: string): string;
}

export interface TimeRules {
  schedule: Schedule;
  now: Instant;
  format: Formats;
  say: TimeMessages;
}

export function readBranch(answers: Answers, { schedule, say }: TimeRules): string | null {
  if (onlyBranch(schedule)) return null;
  const ids = schedule.branches.map(({ id }) => id);
  return answers.line("branch") ? answers.oneOf("branch", ids, say.branchUnknown) : null;
}

/** A clinic's only branch, unless the request is for a time that only the office keeps. */
export function impliedBranch({ schedule, now }: TimeRules, { date, window }: PatientRequest): string | null {
  const branch = onlyBranch(schedule);
  if (!branch) return null;
  const open = openWindows(schedule, branch.id, date, now);
  return (window ? open.includes(window) : date && open.length > 0) ? branch.id : null;
}

export function readDate(answers: Answers, rules: TimeRules, branch: string | null, missing: string): IsoDate | null {
  const { schedule, now, format, say } = rules;
  const refuse = (message: string): null => answers.refuse("date", message);
  const text = answers.line("date");
  if (!text) return refuse(missing);

  const reading = parseDate(text);
  if ("problem" in reading) return refuse(reading.problem === "ambiguous" ? say.dateAmbiguous : say.dateUnreadable);

  const { date } = reading;
  const { first, last } = bookingRange(now);
  if (date < first) return refuse(say.datePast);
  if (date > last) return refuse(say.dateTooFar(format.date(last)));

  const day = availability(schedule, branch, date, now);
  const branchName = onlyBranch(schedule) ? null : (schedule.branches.find(({ id }) => id === branch)?.name ?? null);
  if (day.spans.length === 0) return refuse(say.dayClosed(format.day(date), branchName));
  return day.windows.length > 0 ? date : refuse(say.dayOver);
}

export function readSlot(
  answers: Answers,
  rules: TimeRules,
  branch: string | null,
  date: IsoDate | null,
): Minutes | null {
  const { schedule, now, format, say } = rules;
  const time = parseTime(answers.line("timeSlot"));
  if (time === null) return answers.refuse("timeSlot", say.timeRequired);
  if (!date) return time;

  const { slots } = availability(schedule, branch, date, now);
  if (slots.length === 0) return answers.refuse("date", say.dayOver);
  if (slots.includes(time)) return time;
  return answers.refuse("timeSlot", say.timeUnavailable(format.day(date), format.list(slots.map(format.time))));
}

export function readWindow(
  answers: Answers,
  rules: TimeRules,
  branch: string | null,
  date: IsoDate | null,
): DayWindow | null {
  const { schedule, now, format, say } = rules;
  const window = answers.oneOf("timeSlot", WINDOWS, say.windowRequired);
  const open = openWindows(schedule, branch, date, now);
  if (!window || open.includes(window)) return window;
  const hours = open.flatMap((one) => windowSpans(schedule, branch, one, date));
  return answers.refuse("timeSlot", say.windowUnavailable(format.spans(hours)));
}

export function openWindows(
  schedule: Schedule,
  branch: string | null,
  date: IsoDate | null,
  now: Instant,
): DayWindow[] {
  if (date) return availability(schedule, branch, date, now).windows;
  return WINDOWS.filter((window) => windowSpans(schedule, branch, window, null).length > 0);
}
