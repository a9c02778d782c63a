// request_search is a full-text table of three-letter pieces, so any part of a name, phone or ID is found by index.
// Drizzle cannot describe such a table: the first migration makes it, and the trigger that erases from it.
// Words are in small letters. Sounds and the e-mail address are in capitals and behind a mark, so none finds another.
import { type SQL, sql } from "drizzle-orm";
import { isDevanagari, soundsOf } from "~/domain/name-sounds";
import { latinDigits } from "~/domain/parse";
import type { ContactDetails } from "~/domain/patient";
import { parsePhone, phoneDigits } from "~/domain/phone";
import type { Database } from "./database";
import type { requests } from "./schema";

const MOST_WORDS = 8;
const MARK = { latin: "~", devanagari: "^", end: "|", email: "<" };
/** A shorter sound starts too many names. */
const SHORTEST_START = 4;

/** Drops what differs between two typings of one name: case, accents, joiners and punctuation. */
function wordsOf(text: string): string[] {
  return latinDigits(text)
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\p{Cf}|['’]/gu, "")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => withoutNukta(word));
}

function withoutNukta(word: string): string {
  return word.replaceAll("\u093c", "");
}

function marksOf(word: string): [own: string, other: string] {
  return isDevanagari(word) ? [MARK.devanagari, MARK.latin] : [MARK.latin, MARK.devanagari];
}

/** What is stored for a request. Migrations call it too, so a change here needs one that fills the table afresh. */
export function searchText({
  id,
  name,
  bookerName,
  phone,
  bookerPhone,
  email,
}: ContactDetails & { id: string }): string {
  const names = wordsOf(`${name} ${bookerName ?? ""}`);
  const numbers = wordsOf(
    [phoneDigits(phone ?? ""), phoneDigits(bookerPhone ?? ""), id.replace("DENT-", "")].join(" "),
  );
  const sounds = names.flatMap((word) => soundsOf(word).map((sound) => marksOf(word)[0] + sound + MARK.end));
  // Two spaces start each word, so that a search for one or two letters has three characters to look up.
  const words = [...names, ...numbers].map((word) => `  ${withoutNukta(word)}`);
  // Digits have no capitals, and those of an address must not answer a search for a phone number.
  const address = email ? ` ${MARK.email}${emailText(email)}` : "";
  return `${words.join("")} ${sounds.join("").toUpperCase()}${address}`;
}

function emailText(text: string): string {
  return text.toUpperCase().replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
}

/** Call inside write(). */
export function addToSearch(db: Database, row: typeof requests.$inferSelect): void {
  db.run(sql`insert into request_search (rowid, text) values (${row.serial}, ${searchText(row)})`);
}

/** Call inside write(). */
export function replaceInSearch(db: Database, row: typeof requests.$inferSelect): void {
  db.run(sql`delete from request_search where rowid = ${row.serial}`);
  addToSearch(db, row);
}

function phrase(text: string): string {
  return `"${text.replaceAll('"', '""').replaceAll("\0", " ")}"`;
}

function part(term: string): string {
  return phrase(" ".repeat(Math.max(0, 3 - [...term].length)) + term);
}

/** Any part of a word as it is written, a whole word that sounds like it, or the start of one in the other script. */
function anySpelling(word: string): string {
  const [own, other] = marksOf(word);
  const sounds = soundsOf(word).flatMap((sound) => [
    own + sound + MARK.end,
    other + sound + (sound.length < SHORTEST_START ? MARK.end : ""),
  ]);
  return `(${[part(withoutNukta(word)), ...sounds.map((sound) => phrase(sound.toUpperCase()))].join(" OR ")})`;
}

/** Every word must be found. Part of a phone number counts as one word, however it is spaced. */
function expressionOf(query: string): string {
  const plain = latinDigits(query).trim();
  if (plain.includes("@")) return phrase(emailText(plain.replace(/^.*<|^mailto:|>.*$|\s/gi, "")));
  const reading = parsePhone(plain);
  if ("phone" in reading) return part(phoneDigits(reading.phone).slice(-10));
  if (reading.problem !== "unreadable") return part(phoneDigits(plain).replace(/^0+(?=[1-9]\d{4})/, ""));
  const words = wordsOf(plain.replace(/^#?dent[\s\p{Pd}]+/iu, "")).slice(0, MOST_WORDS);
  if (words.length === 0) return '""';
  // What comes before the "@". A plain word must be all of it, or a name would find every address that starts so.
  const mailbox = phrase(MARK.email + emailText(plain) + (/^[a-z]+$/i.test(plain) ? "@" : ""));
  return `(${words.map(anySpelling).join(" AND ")}) OR ${mailbox}`;
}

/** For a condition on request_search. Text with no letter or digit finds nothing. */
export function matching(query: string): SQL {
  return sql`request_search match ${expressionOf(query)}`;
}
