// The parts that every content schema is built from. Text, properName and markdown are
// what a translation replaces; all the others are facts, stated once in English.

import * as v from "valibot";
import { type Fault, quoted } from "~/content/problem";
import type { Picture } from "~/domain/clinic";
import type { IdKind } from "~/domain/field-description";
import { latinDigits, lineWithSoftHyphens, parseDate, singleLine } from "~/domain/parse";
import { folded } from "~/domain/slug";
import { suggest } from "~/domain/spelling";
import type { IsoDate } from "~/domain/time";
import type { Refuse } from "./define";
import { type Field, field, reading } from "./define";
import { withInfo } from "./describe";
import { renderMarkdown } from "./markdown";
import { fillPlaceholders } from "./placeholders";
import { currentScope } from "./scope";

// YAML hands over an empty line as one line end or two. Any other line end only wraps a long sentence.
const PARAGRAPH_END = /\n\s*\n|(?<=[.!?।”"]) *\n/;

function joined(parts: string[], separator: string): string {
  return parts.map(lineWithSoftHyphens).filter(Boolean).join(separator);
}

/** Plain words, with placeholders such as {clinic.phone} filled in. An empty line stands between paragraphs. */
export const text: Field<string> = field("text", (typed, refuse) =>
  fillPlaceholders(joined(typed.split(PARAGRAPH_END), "\n\n"), refuse),
);

/** A name or address, which a translation may leave as it is. */
export const properName: Field<string> = field("name", (typed, refuse) =>
  fillPlaceholders(joined(typed.split(/,? *\n/), ", "), refuse),
);

/** Markdown, as safe HTML. In a Markdown file, the field named "body" is the text below the details. */
export const markdown: Field<string> = field("markdown", (typed, refuse) => renderMarkdown(typed, refuse).html);

/** A file under pictures/, such as "clinic/hero.svg". */
export const picture: Field<Picture> = field("picture", (typed, refuse) => {
  const found = currentScope().picture(singleLine(typed));
  return "fix" in found ? refuse(found) : found;
});

/** A page of this site without its language prefix, or a web, mail or phone address. */
export const link: Field<string> = field("link", (typed, refuse) => {
  const address = currentScope().link(fillPlaceholders(singleLine(typed), refuse));
  return typeof address === "string" ? address : refuse(address);
});

const DATE_FAULTS: Record<"unreadable" | "impossible" | "ambiguous", string> = {
  unreadable: "is not a date.",
  impossible: "is not on the calendar.",
  ambiguous: "could be either of two dates, as the day or the month may come first.",
};

// Other blog tools add a time and a zone. The day that is written is the one that was meant.
const TIME_OF_DAY = /(?<=\d)(T|,? +)\d{1,2}:\d\d[\d:.]* *([ap]m)? *(Z|UTC|GMT|IST|[+-]\d\d:?(\d\d)?)? *$/i;

export const date: Field<IsoDate> = field("date", (typed, refuse) => {
  const result = parseDate(typed.replace(TIME_OF_DAY, ""));
  if ("date" in result) return result.date;
  const message = `${quoted(singleLine(typed))} ${DATE_FAULTS[result.problem]}`;
  return refuse({ message, fix: 'Write the day, the name of the month and the year, as in "3 April 2027".' });
});

export const yesNo: Field<boolean> = field("yes-no", (typed, refuse) => {
  if (/^(yes|y|true|on)$/i.test(typed.trim())) return true;
  if (/^(no|n|false|off)$/i.test(typed.trim())) return false;
  return refuse({ message: `${quoted(singleLine(typed))} is neither yes nor no.`, fix: 'Write "yes" or "no".' });
});

/** Takes "1500", "1,00,000", "100,000" and "4.9", but not "4,9". */
function parseNumber(typed: string): number {
  const clean = latinDigits(typed).trim();
  return /^(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d{1,2})?$/.test(clean) ? Number(clean.replaceAll(",", "")) : Number.NaN;
}

function numeric(
  kind: "number" | "price",
  limits: { min: number; max: number; whole: boolean },
  fix: string,
  ornaments: RegExp = /[+%]$/,
): Field<number> {
  const { min, max, whole } = limits;
  const read = (typed: string, refuse: Refuse): number => {
    const value = parseNumber(typed.trim().replace(ornaments, ""));
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    return refuse({ message: `${quoted(singleLine(typed))} is not a number that fits here.`, fix });
  };
  return field(kind, read, limits);
}

export function number(min: number, max: number): Field<number> {
  return numeric("number", { min, max, whole: false }, `Write a number from ${min} to ${max}.`);
}

export function wholeNumber(min: number, max: number): Field<number> {
  return numeric("number", { min, max, whole: true }, `Write a whole number from ${min} to ${max}.`);
}

/** Whole rupees, from "₹1,500", "Rs. 1500/-" or "1500". */
export const price: Field<number> = numeric(
  "price",
  { min: 0, max: Number.MAX_SAFE_INTEGER, whole: true },
  'Write whole rupees, as in "₹1,500".',
  /^(₹|rs\.?|inr)|(\/-|rupees|rs\.?|inr|₹)$/gi,
);

function choiceFault(typed: string, what: string, choices: readonly string[]): Fault {
  return { message: `${quoted(singleLine(typed))} is not ${what}.`, fix: suggest(typed, choices) };
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Field<Choice> {
  return field(
    "choice",
    (typed, refuse) =>
      choices.find((choice) => folded(choice) === folded(typed)) ??
      refuse(choiceFault(typed, "a choice here", choices)),
    { choices },
  );
}

/** The id of something listed elsewhere, such as idOf("service") for a service's slug. */
export function idOf(kind: IdKind): Field<string> {
  return field(
    "reference",
    (typed, refuse) => {
      const ids = currentScope().ids[kind] ?? [typed];
      return ids.find((id) => folded(id) === folded(typed)) ?? refuse(choiceFault(typed, `a known ${kind}`, ids));
    },
    { refersTo: kind },
  );
}

export const group: typeof v.object = v.object;

/** Null when it is left out or blank. */
export function optional<Output>(inner: Field<Output>): Field<Output | null> {
  return withInfo(v.nullish(inner, null), { default: null });
}

/** Reads as if `typed` had been written, when it is left out or blank. */
export function orElse<Output>(inner: Field<Output>, typed: unknown): Field<Output> {
  return withInfo(
    v.optional(inner, () => typed),
    { default: typed instanceof Map ? {} : typed },
  );
}

/** A translation matches these by position. With `least` at 0 the list may be left out. */
export function list<Output>(item: Field<Output>, least: number = 1, most: number = 1000): Field<Output[]> {
  const counted = v.pipe(
    v.array(item),
    v.metadata({ min: least, max: most }),
    reading((items: Output[], refuse): Output[] => {
      if (items.length >= least && items.length <= most) return items;
      const wanted =
        least === most ? `exactly ${least}` : items.length < least ? `at least ${least}` : `at most ${most}`;
      return refuse({ message: `This list has ${items.length} items.`, fix: `Give ${wanted}.` });
    }),
  );
  return least === 0 ? orElse(counted, []) : counted;
}

const entryId: Field<string> = field("slug", (id, refuse) =>
  id ? id : refuse({ message: "This entry has no id.", fix: "Give it a short name, in letters, before the colon." }),
);

/** Entries under ids of the owner's choosing. A translation matches them by id, and may lack some. */
export function named<Output>(item: Field<Output>, least: 0 | 1 = 1): Field<Map<string, Output>> {
  const entries = withInfo(v.map(entryId, item), { min: least });
  return least === 0 ? orElse(entries, new Map()) : v.pipe(entries, v.minSize(1, "This is empty.\nAdd an entry."));
}
