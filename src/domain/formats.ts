import { type DayGroup, groupDays, type Span, type WeeklyHours } from "./hours";
import type { Language } from "./language";
import { DAY, dateParts, type IsoDate, type Minutes, weekdayOf } from "./time";

export interface ClockWords {
  and: string;
  /** Joins the two ends of a span, with any spaces that it needs. */
  to: string;
  /** Follows a time or a span, as " बजे" does. */
  oClock: string;
  /** Stands for the times of a day that has none. */
  closed: string;
  /** "1st" to "5th", as they come before a weekday. */
  ordinals: string[];
  period(hour: number): string;
}

/**
 * A language's calendar words. The server reads them from Intl and hands them to the
 * browser, because phones ship different or trimmed locale data.
 */
export interface CalendarNames extends Omit<ClockWords, "period"> {
  weekdays: string[];
  shortWeekdays: string[];
  months: string[];
  shortMonths: string[];
  /** The part of the day for each of the 24 hours, such as "PM" or "शाम". */
  periods: string[];
  periodFirst: boolean;
}

export interface Formats {
  names: CalendarNames;
  /** Wednesday */
  weekday(date: IsoDate): string;
  /** Wednesday 10 March */
  day(date: IsoDate): string;
  /** Wednesday 10 March 2027 */
  date(date: IsoDate): string;
  /** 6 PM, 6:30 PM */
  time(minutes: Minutes): string;
  /** 10 AM–3 PM and 6–9 PM */
  spans(spans: Span[]): string;
  /** One { days: "Mon–Sat", times: "7–10 PM" } for each run of like days, closed ones too. */
  week(hours: WeeklyHours): { days: string; times: string; spans: Span[] }[];
  /** The same, as one line of text. */
  weekLine(hours: WeeklyHours): string;
  /** a, b and c */
  list(items: string[]): string;
}

const A_MONDAY: number = Date.UTC(2024, 0, 1);

export function calendarNames(language: Language, { period, ...joiners }: ClockWords): CalendarNames {
  const names = (count: number, step: number, options: Intl.DateTimeFormatOptions): string[] => {
    const format = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
    return Array.from({ length: count }, (_, index) => format.format(A_MONDAY + index * step));
  };
  return {
    weekdays: names(7, DAY, { weekday: "long" }),
    shortWeekdays: names(7, DAY, { weekday: "short" }),
    months: names(12, 31 * DAY, { month: "long" }),
    shortMonths: names(12, 31 * DAY, { month: "short" }),
    periods: Array.from({ length: 24 }, (_, hour) => period(hour)),
    periodFirst: language !== "en",
    ...joiners,
  };
}

function clockFace(minutes: Minutes): string {
  return `${Math.floor(minutes / 60) % 12 || 12}:${String(minutes % 60).padStart(2, "0")}`;
}

export function meridiem(hour: number): string {
  return hour % 24 < 12 ? "AM" : "PM";
}

/** "10:00 AM": how a slot travels in a form, in every language. */
export function slotValue(minutes: Minutes): string {
  return `${clockFace(minutes)} ${meridiem(Math.floor(minutes / 60))}`;
}

export function createFormats(names: CalendarNames): Formats {
  const face = (minutes: Minutes): string => clockFace(minutes).replace(":00", "");
  const period = (minutes: Minutes): string | undefined => names.periods[Math.floor(minutes / 60) % 24];
  const withPeriod = (text: string, minutes: Minutes): string =>
    names.periodFirst ? `${period(minutes)} ${text}` : `${text} ${period(minutes)}`;
  const point = (minutes: Minutes): string => withPeriod(face(minutes), minutes);
  const span = ({ from, to }: Span): string =>
    period(from) === period(to) ? withPeriod(face(from) + names.to + face(to), to) : point(from) + names.to + point(to);
  const list = (items: string[]): string =>
    items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${names.and} ${items.at(-1)}`;
  const spans = (all: Span[]): string => list(all.map((one) => span(one) + names.oClock));
  const weekday = (date: IsoDate): string => names.weekdays[weekdayOf(date)] ?? "";
  const day = (date: IsoDate): string =>
    `${weekday(date)} ${dateParts(date).day} ${names.months[dateParts(date).month - 1]}`;
  const days = ({ firstDay, lastDay, weeks }: DayGroup): string => {
    const run = [...new Set([firstDay, lastDay])].map((index) => names.shortWeekdays[index]).join("–");
    return weeks ? `${list(weeks.map((one) => names.ordinals[one - 1] ?? ""))} ${run}` : run;
  };
  const week: Formats["week"] = (hours) =>
    groupDays(hours).map((group) => ({
      days: days(group),
      times: spans(group.spans) || names.closed,
      spans: group.spans,
    }));

  return {
    names,
    weekday,
    day,
    date: (date) => `${day(date)} ${dateParts(date).year}`,
    time: (minutes) => point(minutes) + names.oClock,
    spans,
    list,
    week,
    weekLine: (hours) =>
      week(hours)
        .map(({ days, times }) => `${days}, ${times}`)
        .join("; "),
  };
}
