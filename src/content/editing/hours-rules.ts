// Weekly hours as the picker holds them, and as a file does.
import * as v from "valibot";
import { weeklyHours } from "~/content/schemas/hours";
import type { HoursRule } from "~/domain/form-values";
import { dayPatterns, groupDays, mergeSpans, type Span, spansOn, type WeeklyHours } from "~/domain/hours";
import { END_OF_DAY, type Minutes } from "~/domain/time";
import { locales } from "~/i18n/locales";

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const spanSchema = v.object({ from: upTo(END_OF_DAY), to: upTo(END_OF_DAY) });
const rulesSchema: v.GenericSchema<string, HoursRule[]> = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ days: v.array(upTo(6)), weeks: v.array(upTo(5)), spans: v.array(spanSchema) })),
);

export function rulesText(hours: WeeklyHours): string {
  const rules = new Map<string, HoursRule>();
  for (const { firstDay, lastDay, weeks = [], spans } of groupDays(hours)) {
    const key = JSON.stringify([weeks, spans]);
    const days = Array.from({ length: lastDay - firstDay + 1 }, (_, step) => firstDay + step);
    if (spans.length > 0) rules.set(key, { days: [...(rules.get(key)?.days ?? []), ...days], weeks, spans });
  }
  return JSON.stringify([...rules.values()]);
}

function timeText(minutes: Minutes): string {
  if (minutes === END_OF_DAY) return "midnight";
  // "12 am" is refused, as many people write it for noon.
  return minutes < 60 ? `00:${String(minutes).padStart(2, "0")}` : locales.en.format.time(minutes).toLowerCase();
}

function spanText({ from, to }: Span): string {
  return `${timeText(from)} - ${timeText(to)}`;
}

function daysText({ days, weeks }: HoursRule): string {
  const { shortWeekdays, ordinals } = locales.en.format.names;
  const sorted = [...new Set(days)].sort();
  const names = sorted.map((day) => shortWeekdays[day]);
  if (weeks.length > 0 && names.length > 0)
    return names.map((name) => `${weeks.map((week) => ordinals[week - 1]).join(" & ")} ${name}`).join(", ");
  const isRun = sorted.length > 2 && sorted.every((day, index) => day === (sorted[0] ?? 0) + index);
  return isRun ? `${names[0]}-${names.at(-1)}` : names.join(", ") || "No day";
}

/** The lines of a file, such as "Mon-Sat" and "10 am - 3 pm". Null if they name no day. */
export function hoursLines(text: string): Map<string, string> | null {
  const lines = new Map<string, Span[]>();
  for (const rule of v.parse(v.fallback(rulesSchema, []), text)) {
    lines.getOrInsert(daysText(rule), []).push(...rule.spans);
  }
  if (lines.size === 0) return null;
  return new Map([...lines].map(([days, spans]) => [days, spans.map(spanText).join(", ") || "closed"]));
}

/** The hours in which any of these is open. Those with a mistake are left out. */
export function unionOf(texts: string[]): string {
  const all = texts
    .map((text) => v.safeParse(weeklyHours, hoursLines(text)))
    .flatMap((one) => (one.success ? [one.output] : []));
  return rulesText(
    Array.from({ length: 7 }, (_, weekday) =>
      dayPatterns((week) => mergeSpans(all.flatMap((hours) => spansOn(hours, { weekday, week })))).flatMap(
        ({ spans, weeks }) => spans.map((span) => (weeks ? { ...span, weeks } : span)),
      ),
    ),
  );
}
