import * as v from "valibot";
import { type Field, field, type Refuse, reading } from "~/content/fields/define";
import { quoted } from "~/content/problem";
import { type DayOfMonth, dayPatterns, type Span, type WeeklyHours } from "~/domain/hours";
import { latinDigits, parseTime, singleLine } from "~/domain/parse";
import { END_OF_DAY } from "~/domain/time";

const DAYS: string[] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const ORDINALS: string[] = ["1st|first", "2nd|second", "3rd|third", "4th|fourth", "5th|fifth"];
const EVERY_WEEK = 0;
const NOON: number = END_OF_DAY / 2;
const AND = /\s*(?:[,;&/]\s*(?:and\b)?|\band\b)\s*/i;
const TO = /\s*(?:\p{Pd}+|\b(?:to|till|until)\b)\s*/iu;
const EXAMPLE = 'Write it as in "10 am - 3 pm, 6 pm - 9 pm".';

function parseSpan(typed: string): Span | null {
  const [start = "", end = "", ...extra] = latinDigits(typed).split(TO);
  const to = /^\s*(12 ?)?midnight\s*$/i.test(end) || parseTime(end) === 0 ? END_OF_DAY : parseTime(end);
  if (to === null || extra.length > 0) return null;
  // In "6-9 pm" and "10:30-2 pm" the start is the last such time before the end.
  const implied = /[a-z]/i.test(end) && !/^\s*0/.test(start) ? [`${start} pm`, `${start} am`].map(parseTime) : [];
  const from = implied.find((time) => time !== null && time < to) ?? parseTime(start);
  // "6:00 - 9:00" could be either end of the day; "06:00" and "18:00" could not.
  const unclear = !/[a-z]/i.test(typed) && /^\s*[1-7][:.]/.test(latinDigits(start));
  return from === null || unclear ? null : { from, to };
}

function readSpan(typed: string, refuse: Refuse): Span {
  const span = parseSpan(typed);
  if (!span) return refuse({ message: `${quoted(typed)} needs a start and an end, with am or pm.`, fix: EXAMPLE });
  if (span.from >= span.to) return refuse({ message: `${quoted(typed)} does not end after it starts.`, fix: EXAMPLE });
  // Many people write "12 am" for noon, and the forms would then offer the small hours.
  const mayMeanNoon = span.from < 60 ? span.to > NOON && span.to < END_OF_DAY : span.from < NOON;
  if (mayMeanNoon && /(?<![\d:.])12([:.]\d\d)? ?a/i.test(latinDigits(typed)))
    return refuse({ message: `${quoted(typed)} could mean noon or midnight.`, fix: 'Write "12 pm" or "00:00".' });
  return span;
}

function readSpans(typed: string, refuse: Refuse): Span[] {
  if (/^(closed|shut|off|holiday|none|no)$/i.test(typed)) return [];
  // A refused span comes back as nothing.
  const spans = typed
    .split(AND)
    .filter(Boolean)
    .flatMap((one) => [readSpan(one, refuse)].filter((span) => span?.to))
    .sort((a, b) => a.from - b.from);
  if (spans.some((span, index) => span.from < (spans[index - 1]?.to ?? 0)))
    refuse({ message: `The hours ${quoted(typed)} overlap.`, fix: "End each stretch before the next one starts." });
  return spans;
}

/** Takes "Sun", "Mon-Sat", "Monday to Friday", "Mon, Wed & Fri" and "Daily". */
function parseDays(typed: string): number[] | null {
  if (/^(daily|every ?day|all days)$/i.test(typed)) return [...DAYS.keys()];
  const dayOf = (word: string): number => {
    const start = word.toLowerCase().replace(/s?\.?$/, "");
    return start.length < 2 ? -1 : DAYS.findIndex((day) => day.toLowerCase().startsWith(start));
  };
  const ranges = typed.split(AND).map((range) => range.split(TO).map(dayOf));
  if (ranges.some((range) => range.length > 2 || range.includes(-1))) return null;
  return ranges.flatMap(([first = 0, last = first]) =>
    Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7),
  );
}

/** Takes what `parseDays` does, and "1st & 3rd Sat" or "Sun, 2nd Sat and 4th Sat". */
function parseDaysOfMonth(typed: string): DayOfMonth[] | null {
  const days: DayOfMonth[] = [];
  let weeks: number[] = [];
  for (const part of latinDigits(typed).split(AND)) {
    const [first = "", ...rest] = part.split(" ");
    const week = ORDINALS.findIndex((ordinal) => ordinal.split("|").includes(first.toLowerCase())) + 1;
    if (week) weeks.push(week);
    if (week && rest.length === 0) continue;
    const weekdays = parseDays(week ? rest.join(" ") : part);
    // In "2nd Sat & Sun", the Sunday could be the second or every one.
    const isUnclear = !week && (weeks.length > 0 || days.some((day) => day.week !== EVERY_WEEK));
    if (!weekdays || isUnclear) return null;
    for (const one of week ? weeks : [EVERY_WEEK]) days.push(...weekdays.map((weekday) => ({ weekday, week: one })));
    weeks = [];
  }
  return weeks.length === 0 ? days : null;
}

/** "Saturday" or "The 2nd Saturday". */
function nameOf({ weekday, week }: DayOfMonth): string {
  return week === EVERY_WEEK ? `${DAYS[weekday]}` : `The ${ORDINALS[week - 1]?.slice(0, 3)} ${DAYS[weekday]}`;
}

function readWeek(lines: unknown, refuse: Refuse): WeeklyHours {
  if (!(lines instanceof Map))
    return refuse({
      message: "The hours name no days.",
      fix: 'Put lines such as "Mon-Sat: 10 am - 3 pm" below, indented.',
    });
  const given = new Map<string, Span[]>();
  for (const [key, times] of lines) {
    const typed = singleLine(String(key));
    const here: Refuse = (fault) => refuse(fault, [typed]);
    const days = parseDaysOfMonth(typed);
    if (!days)
      here({
        message: `${quoted(typed)} is not a day or a run of days.`,
        fix: 'Write "Sun" or "Mon-Sat". Give "1st & 3rd Sat" a line of its own.',
      });
    const repeated = days?.find((day) => given.has(nameOf(day)));
    if (repeated !== undefined)
      here({ message: `${nameOf(repeated)} has hours on two lines.`, fix: "Give each day's hours on one line." });
    const spans = readSpans(singleLine([times ?? ""].flat().join(", ")), here);
    for (const day of days ?? []) given.set(nameOf(day), spans);
  }
  return DAYS.map((_, weekday) =>
    dayPatterns(
      (week) => given.get(nameOf({ weekday, week })) ?? given.get(nameOf({ weekday, week: EVERY_WEEK })) ?? [],
    ).flatMap(({ spans, weeks }) => spans.map((one) => (weeks ? { ...one, weeks } : one))),
  );
}

export const span: Field<Span> = field("time-span", (typed, refuse) => readSpan(singleLine(typed), refuse));

/** Lines of "days: times". A day that is not named is closed, and "2nd Sat" overrides "Sat". */
export const weeklyHours: Field<WeeklyHours> = v.pipe(
  v.nonOptional(v.unknown()),
  v.metadata({ kind: "weekly-hours" }),
  reading(readWeek),
);
