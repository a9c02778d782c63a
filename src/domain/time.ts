/** A day on India's calendar, as YYYY-MM-DD. These sort and compare as text. */
export type IsoDate = string;
/** A time of day in India, in minutes since midnight. */
export type Minutes = number;
/** Milliseconds since 1970, as Date.now() gives. */
export type Instant = number;
export type Clock = () => Instant;

export interface Moment {
  date: IsoDate;
  minutes: Minutes;
}

export const MINUTE: number = 60_000;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;
export const END_OF_DAY: Minutes = 24 * 60;

// India has one zone and no summer time, so plain arithmetic is exact on any machine.
const INDIA_OFFSET: number = 330 * MINUTE;

function toIsoDate(utcMidnight: number): IsoDate {
  return new Date(utcMidnight).toISOString().slice(0, 10);
}

export function momentAt(now: Instant): Moment {
  const shifted = now + INDIA_OFFSET;
  return { date: toIsoDate(shifted), minutes: Math.floor((shifted % DAY) / MINUTE) };
}

export function instantAt(date: IsoDate, minutes: Minutes = 0): Instant {
  return Date.parse(date) + minutes * MINUTE - INDIA_OFFSET;
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return toIsoDate(Date.parse(date) + days * DAY);
}

export function dateParts(date: IsoDate): { year: number; month: number; day: number } {
  return { year: +date.slice(0, 4), month: +date.slice(5, 7), day: +date.slice(8, 10) };
}

/** Stops at the end of a shorter month: 30 November plus three is the last of February. */
export function addMonths(date: IsoDate, months: number): IsoDate {
  const { year, month, day } = dateParts(date);
  const lastOfMonth = Date.UTC(year, month + months, 0);
  return toIsoDate(Math.min(Date.UTC(year, month - 1 + months, day), lastOfMonth));
}

/** Monday is 0 and Sunday is 6. */
export function weekdayOf(date: IsoDate): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** Null when there is no such day, such as 30 February. */
export function dateFrom(year: number, month: number, day: number): IsoDate | null {
  const date = toIsoDate(Date.UTC(year, month - 1, day));
  const parts = dateParts(date);
  return parts.year === year && parts.month === month && parts.day === day ? date : null;
}
