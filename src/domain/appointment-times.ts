// When a branch is open for a visit, and reading the time that staff choose.

import type { Answers } from "./answers";
import type { Appointment, AppointmentDetails, AppointmentTime } from "./appointment";
import { startOf } from "./appointment";
import { availability, closedSpans, type DayAvailability, noBranchOpens } from "./availability";
import { onlyBranch, type Schedule } from "./clinic";
import type { Formats } from "./formats";
import { dayOfMonth, overlaps, type Span } from "./hours";
import { parseDate, parseTime } from "./parse";
import type { StoredRequest } from "./stored-request";
import { addDays, addMonths, type Instant, type IsoDate, instantAt, type Minutes, momentAt } from "./time";

/** Further than patients can ask, for a recall or a course of treatment. */
const MONTHS_STAFF_CAN_PLAN = 24;

/** How long staff can make a visit. */
export const VISIT_MINUTES = { least: 5, most: 480 };

export interface BookedAppointment
  extends AppointmentTime,
    Pick<Appointment, "minutes" | "dentist" | "treatments" | "patientId"> {
  /** Its request's. */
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

export interface Opening {
  /** The branch's day as it would be with no closure. */
  usual: DayAvailability;
  closed: Span[];
}

export function openingOn(schedule: Schedule, branch: string, date: IsoDate): Opening {
  return { usual: branchDay({ ...schedule, closures: [] }, branch, date), closed: closedSpans(schedule, branch, date) };
}

export function closedReasons({ usual, closed }: Opening, visit: Span): ("hours" | "closure")[] {
  const starts =
    usual.slots.includes(visit.from) || usual.spans.some(({ from, to }) => from <= visit.from && visit.from < to);
  return [
    ...(starts ? [] : (["hours"] as const)),
    ...(closed.some((one) => overlaps(one, visit)) ? (["closure"] as const) : []),
  ];
}

type Timed = AppointmentTime & Partial<Pick<AppointmentDetails, "minutes" | "despite">>;

/** A reason that staff accepted when they booked it does not count. */
export function isOpenFor(schedule: Schedule, { branch, date, time, minutes, despite = [] }: Timed): boolean {
  const visit = { from: time, to: time + (minutes ?? schedule.slotMinutes) };
  const reasons = closedReasons(openingOn(schedule, branch, date), visit);
  return schedule.branches.some(({ id }) => id === branch) && reasons.every((reason) => despite.includes(reason));
}

/** For a time that is already booked or asked for. Closing time stands, even if it is no longer offered. */
export function isStillOpenFor(schedule: Schedule, appointment: Timed): boolean {
  return isOpenFor({ ...schedule, offerClosingTime: true }, appointment);
}

/** True on a day when only the office keeps hours, so that a branch opens because staff arrange it. */
export function isByArrangement(schedule: Schedule, { date }: { date: IsoDate }): boolean {
  return noBranchOpens(schedule, dayOfMonth(date));
}

/** False once the hours, a closure or the removal of its branch have taken a booked visit's time away. */
export function stillFits(schedule: Schedule, appointment: Timed & Pick<AppointmentDetails, "byArrangement">): boolean {
  return (
    isStillOpenFor(schedule, appointment) &&
    (appointment.byArrangement !== false ||
      Boolean(appointment.despite?.includes("hours")) ||
      !isByArrangement(schedule, appointment))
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
  const { schedule } = rules;
  const ids = schedule.branches.map(({ id }) => id);
  const branch = onlyBranch(schedule)?.id ?? answers.oneOf("branch", ids, "Choose a branch.");
  const date = readComingDay(answers, "date", rules);
  const time = readClockTime(answers, "time");
  return branch === null || date === null || time === null ? null : { branch, date, time };
}

/** A branch that the owner has since removed goes by its id. */
export function branchName({ branches }: Schedule, branch: string): string {
  return branches.find(({ id }) => id === branch)?.name ?? branch;
}
