// The one answer to "is the clinic open then?", for the forms, the pages and the desk.
// A branch of null means "no preference".
import type { Branch, Closure, Schedule } from "./clinic";
import { type DayOfMonth, dayOfMonth, mergeSpans, type Span, spansOn, subtractSpans, WEEKS_OF_MONTH } from "./hours";
import {
  addDays,
  addMonths,
  END_OF_DAY,
  type Instant,
  type IsoDate,
  instantAt,
  MINUTE,
  type Minutes,
  momentAt,
} from "./time";

const MONTHS_AHEAD = 3;
export const NOTICE_MINUTES = 60;
const EVENING_STARTS: Minutes = 16 * 60;
export const WHOLE_DAY: Span = { from: 0, to: END_OF_DAY };

export const WINDOWS = ["morning", "evening"] as const;
export type DayWindow = (typeof WINDOWS)[number];

export interface DayAvailability {
  /** When a branch is open, less any closures. */
  spans: Span[];
  /** The exact times that a patient can still ask for. */
  slots: Minutes[];
  /** The parts of the day that a patient can still ask for. */
  windows: DayWindow[];
  /** The office answers on this day but no branch opens, so staff will call to say where. */
  placeByPhone: boolean;
}

export type OpenStatus =
  { open: true; until: Minutes } | { open: false; next: { date: IsoDate; minutes: Minutes } | null };

export function bookingRange(now: Instant): { first: IsoDate; last: IsoDate } {
  const today = momentAt(now).date;
  return { first: today, last: addMonths(today, MONTHS_AHEAD) };
}

export function windowOf(minutes: Minutes): DayWindow {
  return minutes < EVENING_STARTS ? "morning" : "evening";
}

function closureCovers(closure: Closure, branch: string | null, date: IsoDate): boolean {
  return (closure.branch === null || closure.branch === branch) && closure.firstDay <= date && date <= closure.lastDay;
}

/** Whether a closure takes any part of a visit that starts then. */
function meetsClosure(schedule: Schedule, branch: string, date: IsoDate, time: Minutes): boolean {
  return closedSpans(schedule, branch, date).some(({ from, to }) => from < time + schedule.slotMinutes && time < to);
}

export function availability(schedule: Schedule, branch: string | null, date: IsoDate, now: Instant): DayAvailability {
  const day = dayOfMonth(date);
  const { first, last } = bookingRange(now);
  const earliest =
    date < first || date > last ? Number.POSITIVE_INFINITY : (now - instantAt(date)) / MINUTE + NOTICE_MINUTES;

  const days = branchesOf(schedule, branch).map((one) => {
    const usual = usualSpans(schedule, branch, one, day);
    const spans = subtractSpans(usual, closedSpans(schedule, one.id, date));
    const slots = slotsIn(schedule, usual, day).filter(
      (slot) => spans.some((span) => holds(span, slot)) && !meetsClosure(schedule, one.id, date, slot),
    );
    return { spans, slots };
  });

  const spans = mergeSpans(days.flatMap((one) => one.spans));
  return {
    spans,
    slots: sortedSet(days.flatMap((one) => one.slots)).filter((slot) => slot >= earliest),
    windows: WINDOWS.filter((window) => spansInWindow(spans, window).some((span) => span.to >= earliest)),
    placeByPhone: branch === null && spans.length > 0 && noBranchOpens(schedule, day),
  };
}

/** Every time offered on some day of an ordinary month, at any branch. */
export function usualSlots(schedule: Schedule): Minutes[] {
  return sortedSet(usualMonth(schedule, null).flatMap(({ spans, day }) => slotsIn(schedule, spans, day)));
}

/** The hours that a window stands for: on one date, or in an ordinary month. */
export function windowSpans(
  schedule: Schedule,
  branch: string | null,
  window: DayWindow,
  date: IsoDate | null,
): Span[] {
  const spans = date
    ? availability(schedule, branch, date, instantAt(date)).spans
    : mergeSpans(usualMonth(schedule, branch).flatMap((day) => day.spans));
  return spansInWindow(spans, window);
}

export function openStatus(schedule: Schedule, branch: string, now: Instant): OpenStatus {
  const { date: today, minutes } = momentAt(now);
  const { last } = bookingRange(now);
  for (let date = today; date <= last; date = addDays(date, 1)) {
    const span = availability(schedule, branch, date, now).spans.find(({ to }) => date > today || minutes < to);
    if (!span) continue;
    if (date === today && span.from <= minutes) return { open: true, until: span.to };
    return { open: false, next: { date, minutes: span.from } };
  }
  return { open: false, next: null };
}

function branchesOf(schedule: Schedule, branch: string | null): Branch[] {
  return schedule.branches.filter(({ id }) => branch === null || id === branch);
}

export function closedSpans({ closures }: Schedule, branch: string, date: IsoDate): Span[] {
  return closures.filter((closure) => closureCovers(closure, branch, date)).map(({ hours }) => hours ?? WHOLE_DAY);
}

export function noBranchOpens(schedule: Schedule, day: DayOfMonth): boolean {
  return schedule.branches.every(({ hours }) => spansOn(hours, day).length === 0);
}

function usualSpans(schedule: Schedule, chosen: string | null, branch: Branch, day: DayOfMonth): Span[] {
  return spansOn(chosen === null && noBranchOpens(schedule, day) ? schedule.officeHours : branch.hours, day);
}

function usualMonth(schedule: Schedule, branch: string | null): { spans: Span[]; day: DayOfMonth }[] {
  return branchesOf(schedule, branch).flatMap((one) =>
    WEEKS_OF_MONTH.flatMap((week) => one.hours.map((_, weekday) => ({ weekday, week }))).map((day) => ({
      spans: usualSpans(schedule, branch, one, day),
      day,
    })),
  );
}

/** A visit ends by closing time. Where that time is itself offered, it is only while the office is still staffed. */
function slotsIn({ officeHours, slotMinutes, offerClosingTime }: Schedule, spans: Span[], day: DayOfMonth): Minutes[] {
  const office = spansOn(officeHours, day);
  return spans.flatMap(({ from, to }) =>
    Array.from(
      { length: Math.floor((to - from) / slotMinutes) + (offerClosingTime ? 1 : 0) },
      (_, step) => from + step * slotMinutes,
    ).filter((slot) => slot < to || (slot < END_OF_DAY && office.some((span) => holds(span, slot)))),
  );
}

function spansInWindow(spans: Span[], window: DayWindow): Span[] {
  return subtractSpans(spans, [
    window === "morning" ? { from: EVENING_STARTS, to: END_OF_DAY } : { from: 0, to: EVENING_STARTS },
  ]);
}

function holds(span: Span, minutes: Minutes): boolean {
  return span.from <= minutes && minutes <= span.to;
}

function sortedSet(times: Minutes[]): Minutes[] {
  return [...new Set(times)].sort((a, b) => a - b);
}
