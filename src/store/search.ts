// request_search is a full-text table of three-letter pieces, so any part of a name, phone or ID is found by index.
// Drizzle cannot describe such a table: the first migration makes it, and the trigger that erases from it.
import { type SQL, sql } from "drizzle-orm";
import { latinDigits } from "~/domain/parse";
import { parsePhone, phoneDigits } from "~/domain/phone";
import type { Database } from "./database";
import type { requests } from "./schema";

const MOST_WORDS = 8;

/** Drops what differs between two typings of one name: case, accents, nuktas, joiners and punctuation. */
function wordsOf(text: string): string[] {
  return latinDigits(text)
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\u093c|\p{Cf}|['’]/gu, "")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
}

/** Call inside write(). */
export function addToSearch(db: Database, row: typeof requests.$inferSelect): void {
  const phones = [row.phone, row.bookerPhone].map((phone) => phoneDigits(phone ?? ""));
  const text = [row.name, row.bookerName, ...phones, row.id.replace("DENT-", "")].join(" ");
  // Two spaces start each word, so that a search for one or two letters has three characters to look up.
  const pieces = wordsOf(text).map((word) => `  ${word}`);
  db.run(sql`insert into request_search (rowid, text) values (${row.serial}, ${pieces.join("")})`);
}

/** Call inside write(). */
export function replaceInSearch(db: Database, row: typeof requests.$inferSelect): void {
  db.run(sql`delete from request_search where rowid = ${row.serial}`);
  addToSearch(db, row);
}

/** Every word must be found. Part of a phone number counts as one word, however it is spaced. */
function termsOf(query: string): string[] {
  const plain = latinDigits(query).trim();
  const reading = parsePhone(plain);
  if ("phone" in reading) return [phoneDigits(reading.phone).slice(-10)];
  if (reading.problem !== "unreadable") return [phoneDigits(plain).replace(/^0+(?=[1-9]\d{4})/, "")];
  return wordsOf(plain.replace(/^#?dent[\s\p{Pd}]+/iu, "")).slice(0, MOST_WORDS);
}

/** For a condition on request_search. Text with no letter or digit finds nothing. */
export function matching(query: string): SQL {
  const phrases = termsOf(query).map((term) => `"${" ".repeat(Math.max(0, 3 - [...term].length))}${term}"`);
  return sql`request_search match ${phrases.join(" ") || '""'}`;
}
