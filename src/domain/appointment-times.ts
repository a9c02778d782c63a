// When staff can book a visit, and which other visits it would sit beside.

import type { Answers } from "./answers";
import type { AppointmentDetails, AppointmentTime } from "./appointment";
import { startOf } from "./appointment";
import { availability, type DayAvailability, meetsClosure, noBranchOpens } from "./availability";
import { onlyBranch, type Schedule } from "./clinic";
import type { Formats } from "./formats";
import { dayOfMonth } from "./hours";
import { parseDate, parseTime } from "./parse";
import type { StoredRequest } from "./stored-request";
import { addDays, addMonths, type Instant, type IsoDate, instantAt, type Minutes, momentAt } from "./time";

/** Further than patients can ask, for a recall or a course of treatment. */
const MONTHS_STAFF_CAN_PLAN = 24;

/** Visits this much beyond a slot's length from a chosen time are shown beside it. */
export const NEARBY_MINUTES = 60;

export interface BookedAppointment extends AppointmentTime {
  id: string;
  name: string;
}

export interface AppointmentRules {
  schedule: Schedule;
  format: Formats;
  now: Instant;
}

/** A branch's whole day. When no branch keeps hours but the office answers, staff say which one opens. */
export function branchDay(schedule: Schedule, branch: string, date: IsoDate): DayAvailability {
  const midnight = instantAt(date);
  if (!availability(schedule, null, date, midnight).placeByPhone) return availability(schedule, branch, date, midnight);
  const branches = schedule.branches.filter(({ id }) => id === branch);
  return availability({ ...schedule, branches }, null, date, midnight);
}

export function isOpenFor(schedule: Schedule, { branch, date, time }: AppointmentTime): boolean {
  const { spans, slots } = branchDay(schedule, branch, date);
  const starts = slots.includes(time) || spans.some(({ from, to }) => from <= time && time < to);
  return starts && !meetsClosure(schedule, branch, date, time);
}

/** For a time that is already booked or asked for. Closing time stands, even if it is no longer offered. */
export function isStillOpenFor(schedule: Schedule, appointment: AppointmentTime): boolean {
  return isOpenFor({ ...schedule, offerClosingTime: true }, appointment);
}

/** True on a day when only the office keeps hours, so that a branch opens because staff arrange it. */
export function isByArrangement(schedule: Schedule, { date }: { date: IsoDate }): boolean {
  return noBranchOpens(schedule, dayOfMonth(date));
}

/** False once the hours, a closure or the removal of its branch have taken a booked visit's time away. */
export function stillFits(
  schedule: Schedule,
  appointment: AppointmentTime & Pick<AppointmentDetails, "byArrangement">,
): boolean {
  return (
    isStillOpenFor(schedule, appointment) &&
    (appointment.byArrangement !== false || !isByArrangement(schedule, appointment))
  );
}

export function needsMoving(schedule: Schedule, { appointment }: StoredRequest, now: Instant): boolean {
  return appointment?.status === "confirmed" && startOf(appointment) > now && !stillFits(schedule, appointment);
}

/** The first day after `today` on which the branch keeps its own hours, looking a month ahead. */
export function nextOpenDay(schedule: Schedule, branch: string, today: IsoDate): IsoDate {
  const days = Array.from({ length: 31 }, (_, ahead) => addDays(today, ahead + 1));
  const opens = (date: IsoDate): boolean => availability(schedule, branch, date, instantAt(date)).spans.length > 0;
  return days.find(opens) ?? addDays(today, 1);
}

/** The visits at the same branch that start less than `minutes` from this one. */
export function appointmentsWithin<Other extends AppointmentTime>(
  minutes: Minutes,
  appointment: AppointmentTime,
  others: Other[],
): Other[] {
  return others.filter(
    ({ branch, date, time }) =>
      branch === appointment.branch && date === appointment.date && Math.abs(time - appointment.time) < minutes,
  );
}

/** "18:30", as a time field holds it. */
export function timeValue(time: Minutes): string {
  return [Math.floor(time / 60), time % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export function readComingDay(answers: Answers, field: string, { format, now }: AppointmentRules): IsoDate | null {
  const reading = parseDate(answers.line(field));
  const today = momentAt(now).date;
  const last = addMonths(today, MONTHS_STAFF_CAN_PLAN);
  if ("problem" in reading) {
    const ambiguous = reading.problem === "ambiguous";
    return answers.refuse(field, ambiguous ? "Write the month as a word." : "Choose a day, such as 10 March 2027.");
  }
  if (reading.date < today) return answers.refuse(field, "That day has passed. Choose today or later.");
  return reading.date > last ? answers.refuse(field, `Choose a day up to ${format.date(last)}.`) : reading.date;
}

export function readClockTime(answers: Answers, field: string): Minutes | null {
  return parseTime(answers.line(field)) ?? answers.refuse(field, "Choose a time, such as 6:30 PM.");
}

/** An earlier time today is allowed, so that a walk-in can be entered afterwards. */
export function readAppointmentTime(answers: Answers, rules: AppointmentRules): AppointmentTime | null {
  const { schedule, format } = rules;
  const ids = schedule.branches.map(({ id }) => id);
  const branch = onlyBranch(schedule)?.id ?? answers.oneOf("branch", ids, "Choose a branch.");
  const date = readComingDay(answers, "date", rules);
  const time = readClockTime(answers, "time");
  if (branch === null || date === null || time === null) return null;
  if (isOpenFor(schedule, { branch, date, time })) return { branch, date, time };

  const place = branchName(schedule, branch);
  const { spans } = branchDay(schedule, branch, date);
  if (spans.length === 0) return answers.refuse("date", `${place} is closed on ${format.day(date)}.`);
  const closure = meetsClosure(schedule, branch, date, time) ? " A visit then would run into a closure." : "";
  return answers.refuse("time", `On ${format.day(date)}, ${place} is open ${format.spans(spans)}.${closure}`);
}

/** A branch that the owner has since removed goes by its id. */
export function branchName({ branches }: Schedule, branch: string): string {
  return branches.find(({ id }) => id === branch)?.name ?? branch;
}
