import { isGroup, peek, type Schema, shapeOf } from "~/content/fields/shape";
import type { Path, Report } from "~/content/problem";

export interface OverlayReports {
  /** The translation holds something that it should not. */
  wrong: Report;
  /** The translation lacks some words. They stay English in the result. */
  incomplete: Report;
}

/** The English data with its words replaced by a translation's. Both are normalised and not yet checked. */
export function overlay(
  schema: Schema,
  english: unknown,
  words: unknown,
  say: OverlayReports,
  path: Path = [],
): unknown {
  const shape = shapeOf(schema);
  if (english === undefined) return undefined;

  if (shape.kind === "group" && isGroup(english) && (words === undefined || isGroup(words))) {
    const fields = Object.entries(shape.fields).filter(([name]) => name in english);
    return Object.fromEntries(
      fields.map(([name, field]) => [name, overlay(field, english[name], peek(words, name), say, [...path, name])]),
    );
  }
  if (shape.kind === "named" && english instanceof Map && (words === undefined || words instanceof Map)) {
    // Entries come and go in English without waiting for a translator.
    const translate = (id: string, entry: unknown): unknown =>
      words?.has(id) ? overlay(shape.item, entry, words.get(id), say, [...path, id]) : entry;
    return new Map([...english].map(([id, entry]) => [id, translate(id, entry)]));
  }
  if (shape.kind === "list" && Array.isArray(english)) {
    const items: unknown[] = Array.isArray(words) ? words : [];
    if (items.length === 0 || items.length === english.length)
      return english.map((item, index) => overlay(shape.item, item, items[index], say, [...path, index]));
    say.incomplete(path, {
      message: `"${nameAt(path)}" has ${items.length} items here and ${english.length} in English.`,
      fix: "Translate each one, in the same order.",
    });
    return english;
  }
  if (shape.kind !== "value") return words;

  if (words === undefined && shape.role === "words")
    say.incomplete(path, { message: `"${nameAt(path)}" is not translated.`, fix: "Add it, as in the English file." });
  if (words === undefined || shape.role !== "fact") return words ?? english;
  say.wrong(path, { message: `"${nameAt(path)}" is stated once, in the English file.`, fix: "Remove it from here." });
  return english;
}

function nameAt(path: Path): string {
  return path.findLast((step) => typeof step === "string") ?? "";
}
