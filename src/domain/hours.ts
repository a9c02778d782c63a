import type { Minutes } from "./time";

export interface Span {
  from: Minutes;
  to: Minutes;
}

/** Seven lists of open spans, Monday first. Each list is sorted and has no overlaps. */
export type WeeklyHours = Span[][];

export interface DayGroup {
  firstDay: number;
  lastDay: number;
  spans: Span[];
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

/** Runs of open days with the same hours, for lines such as "Mon–Sat, 7–10 PM". */
export function groupOpenDays(hours: WeeklyHours): DayGroup[] {
  const groups: DayGroup[] = [];
  hours.forEach((spans, day) => {
    const last = groups.at(-1);
    if (last && JSON.stringify(last.spans) === JSON.stringify(spans)) last.lastDay = day;
    else groups.push({ firstDay: day, lastDay: day, spans });
  });
  return groups.filter((group) => group.spans.length > 0);
}
