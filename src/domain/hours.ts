import { dateParts, type IsoDate, type Minutes, weekdayOf } from "./time";

export interface Span {
  from: Minutes;
  to: Minutes;
}

export interface WeeklySpan extends Span {
  /** [1, 3] keeps it to the month's first and third such day. Left out, it holds every week. */
  weeks?: number[];
}

/** Seven lists of open spans, Monday first. The spans of any one date are sorted and have no overlaps. */
export type WeeklyHours = WeeklySpan[][];

export const WEEKS_OF_MONTH: number[] = [1, 2, 3, 4, 5];

/** All that the usual hours need to know of a date: the second Saturday is { weekday: 5, week: 2 }. */
export interface DayOfMonth {
  weekday: number;
  week: number;
}

export interface DayPattern {
  /** Left out for every week. */
  weeks?: number[];
  /** Empty when closed. */
  spans: Span[];
}

export interface DayGroup extends DayPattern {
  firstDay: number;
  lastDay: number;
}

export function dayOfMonth(date: IsoDate): DayOfMonth {
  return { weekday: weekdayOf(date), week: Math.ceil(dateParts(date).day / 7) };
}

export function spansOn(hours: WeeklyHours, { weekday, week }: DayOfMonth): Span[] {
  return (hours[weekday] ?? [])
    .filter(({ weeks }) => weeks?.includes(week) ?? true)
    .map(({ from, to }) => ({ from, to }));
}

/** One weekday's different hours through the month, with the closed weeks last. */
export function dayPatterns(spansIn: (week: number) => Span[]): DayPattern[] {
  const patterns = new Map<string, Required<DayPattern>>();
  for (const week of WEEKS_OF_MONTH) {
    const spans = spansIn(week);
    const key = JSON.stringify(spans);
    patterns.set(key, { spans, weeks: [...(patterns.get(key)?.weeks ?? []), week] });
  }
  if (patterns.size === 1) return [{ spans: spansIn(1) }];
  return [...patterns.values()].sort((a, b) => Number(a.spans.length === 0) - Number(b.spans.length === 0));
}

export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of [...spans].sort((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && span.from <= last.to) last.to = Math.max(last.to, span.to);
    else merged.push({ from: span.from, to: span.to });
  }
  return merged;
}

export function subtractSpans(spans: Span[], gaps: Span[]): Span[] {
  let left = spans;
  for (const gap of gaps) {
    left = left
      .flatMap(({ from, to }) => [
        { from, to: Math.min(to, gap.from) },
        { from: Math.max(from, gap.to), to },
      ])
      .filter(({ from, to }) => from < to);
  }
  return left;
}

/** Runs of days with the same hours, for lines such as "Mon–Fri, 7–10 PM" and "2nd and 4th Sat, closed". */
export function groupDays(hours: WeeklyHours): DayGroup[] {
  const groups: DayGroup[] = [];
  hours.forEach((_, weekday) => {
    for (const pattern of dayPatterns((week) => spansOn(hours, { weekday, week }))) {
      const last = groups.at(-1);
      const continues = last && !last.weeks && !pattern.weeks;
      if (continues && JSON.stringify(last.spans) === JSON.stringify(pattern.spans)) last.lastDay = weekday;
      else groups.push({ firstDay: weekday, lastDay: weekday, ...pattern });
    }
  });
  return groups;
}

export function overlaps(one: Span, other: Span): boolean {
  return one.from < other.to && other.from < one.to;
}
