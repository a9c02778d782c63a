// Readers for values as people type them, on a form or in a content file.
import { RFC_EMAIL_REGEX } from "valibot";
import { dateFrom, END_OF_DAY, type IsoDate, type Minutes } from "./time";

const DEVANAGARI_ZERO = 0x966;
const MONTHS: string[] = "january february march april may june july august september october november december".split(
  " ",
);

/** Also turns full-width digits and no-break spaces into plain ones. */
export function latinDigits(text: string): string {
  return text.normalize("NFKC").replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO));
}

// Invisible characters belong in three places: a flag's tags, an emoji's style, and a joiner after an emoji or
// a letter that is not Latin. The last part matches the rest, such as direction overrides and blank letters.
const INVISIBLE =
  /(🏴[\u{E0061}-\u{E007A}]{5}\u{E007F}|\p{Emoji}[\uFE0E\uFE0F]\u200D?|(?![\p{DI}\p{sc=Latn}])[\p{L}\p{M}\p{EMod}\p{ExtPict}][\u200C\u200D])|(?!\xAD)[\p{DI}\p{Cf}\p{Cs}\u2800\uFFFC\u{1D159}]/gu;

/** For the owner's content, where a soft hyphen marks the place to break a long word. */
export function lineWithSoftHyphens(text: string): string {
  return text
    .replace(INVISIBLE, "$1")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

export function singleLine(text: string): string {
  return lineWithSoftHyphens(text.replaceAll("\xAD", ""));
}

export function multiLine(text: string): string {
  return text
    .replace(INVISIBLE, "$1")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|\xAD/gu, "")
    .trim();
}

export function parseEmail(text: string): string | null {
  const email = text.trim().toLowerCase();
  return RFC_EMAIL_REGEX.test(email) && /\.[a-z][a-z\d-]+$/.test(email) ? email : null;
}

/** Takes "10 am", "6.30 p.m.", "18:00" and "noon". A bare "6" could be either end of the day. */
export function parseTime(text: string): Minutes | null {
  const clean = latinDigits(text).trim().toLowerCase();
  if (/^(12 ?)?(noon|midday)$/.test(clean)) return 12 * 60;
  const [, hourText, minuteText, half] = /^(\d{1,2})(?:[:.]([0-5]\d))?\s*(?:([ap])\.? ?m\.?)?$/.exec(clean) ?? [];
  if (!hourText || !(minuteText || half)) return null;
  const hour = Number(hourText);
  if (half && (hour < 1 || hour > 12)) return null;
  const minutes = (half ? (hour % 12) + (half === "p" ? 12 : 0) : hour) * 60 + Number(minuteText ?? 0);
  return minutes <= END_OF_DAY ? minutes : null;
}

export type DateReading = { date: IsoDate } | { problem: "unreadable" | "impossible" | "ambiguous" };

/** Takes "2027-03-10", "10 March 2027", "Wed, March 10th, 2027" and "25/03/2027". */
export function parseDate(text: string): DateReading {
  const parts = latinDigits(text)
    .toLowerCase()
    .replace(/\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(\d)(?:st|nd|rd|th)\b/g, "$2")
    .split(/[\s,./-]+/)
    .filter(Boolean);
  const yearFirst = /^\d{4}$/.test(parts[0] ?? "");
  const [year = "", first = "", second = ""] = yearFirst ? parts : [parts[2], parts[0], parts[1]];
  if (parts.length !== 3 || !/^\d{4}$/.test(year)) return { problem: "unreadable" };

  const dayFirst = [first, second];
  const monthFirst = [second, first];
  const readings = (yearFirst ? [monthFirst] : [dayFirst, monthFirst]).flatMap(([day = "", month = ""]) =>
    /^\d{1,2}$/.test(day) && monthNumber(month) ? [dateFrom(+year, monthNumber(month), +day)] : [],
  );
  const [date, other] = new Set(readings.filter((reading) => reading !== null));
  if (other) return { problem: "ambiguous" };
  if (date) return { date };
  return { problem: readings.length > 0 ? "impossible" : "unreadable" };
}

/** For a date that only steers what is shown, where an unreadable one needs no message. */
export function dateOrNull(text: string): IsoDate | null {
  const reading = parseDate(text);
  return "date" in reading ? reading.date : null;
}

function monthNumber(text: string): number {
  if (/^\d{1,2}$/.test(text)) return Number(text);
  return text.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(text)) + 1;
}
