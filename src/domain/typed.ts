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

export function singleLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export function multiLine(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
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
