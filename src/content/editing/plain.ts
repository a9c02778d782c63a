// One language's values in one file, and how two people's changes to them are put together.

import type { Path } from "~/content/problem";
import type { FieldDescription } from "~/domain/field-description";
import { type FormValue, fieldsOf, itemsOf, leafOf } from "~/domain/form-values";
import type { Language } from "~/domain/language";

/** Undefined is blank. Groups and entries are both maps. */
export type Plain = string | undefined | Plain[] | Map<string, Plain>;

export function mapOf(plain: Plain): Map<string, Plain> {
  return plain instanceof Map ? plain : new Map();
}

function textOf(plain: Plain): string {
  return JSON.stringify(plain ?? null, (_, value) => (value instanceof Map ? { entries: [...value] } : value));
}

export function isSame(one: Plain, other: Plain): boolean {
  return textOf(one) === textOf(other);
}

function filledMap(entries: [string, Plain][]): Plain {
  const filled = entries.filter(([, value]) => value !== undefined);
  return filled.length > 0 ? new Map(filled) : undefined;
}

export function toPlain(field: FieldDescription, value: FormValue | undefined, language: Language): Plain {
  const { fields, item } = field;
  if (fields)
    return filledMap(
      Object.entries(fields).map(([name, one]) => [name, toPlain(one, fieldsOf(value)[name], language)]),
    );
  if (item) {
    const items = itemsOf(value).map((one): [string, Plain] => [one.id, toPlain(item, one.value, language)]);
    if (field.kind === "entries") return filledMap(items);
    return items.some(([, one]) => one !== undefined) ? items.map(([, one]) => one) : undefined;
  }
  const leaf = leafOf(value);
  if (language !== "en" && !(field.translated && leaf.en.trim())) return undefined;
  return leaf[language]?.replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ").trim() || undefined;
}

export interface Conflict {
  path: Path;
  base: Plain;
  theirs: Plain;
}

function hasMovedItems(base: Plain[], list: Plain[]): boolean {
  return list.some((item, index) => !isSame(item, base[index]) && base.some((one) => isSame(one, item)));
}

/** Which of the old paragraphs were replaced, from the first that differs to the last, and by what. */
function changeIn(old: string[], text: string): { from: number; to: number; by: string[] } {
  const now = text.split("\n\n");
  let [from, fromEnd] = [0, 0];
  while (from < old.length && old[from] === now[from]) from++;
  while (from + fromEnd < Math.min(old.length, now.length) && old.at(-1 - fromEnd) === now.at(-1 - fromEnd)) fromEnd++;
  return { from, to: old.length - fromEnd, by: now.slice(from, now.length - fromEnd) };
}

/** Null unless the two changed different parts of the text. */
function mergeParagraphs(base: string, mine: string, theirs: string): string | null {
  const old = base.split("\n\n");
  const [first, second] = [changeIn(old, mine), changeIn(old, theirs)].sort((a, b) => a.from - b.from);
  if (!first || !second || first.from === second.from || first.to > second.from) return null;
  return [old.slice(0, first.from), first.by, old.slice(first.to, second.from), second.by, old.slice(second.to)]
    .flat()
    .join("\n\n");
}

/** Keeps both people's changes. Where both changed one value, mine is kept and the conflict is listed. */
export function merge(base: Plain, mine: Plain, theirs: Plain, conflicts: Conflict[], path: Path = []): Plain {
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  if (isSame(theirs, base)) return mine;
  if (mine instanceof Map && theirs instanceof Map) {
    const before = mapOf(base);
    const order = (one: Map<string, Plain>, other: Map<string, Plain>): Plain =>
      [...one.keys()].filter((key) => other.has(key));
    const [first, second] = isSame(order(mine, before), order(before, mine)) ? [theirs, mine] : [mine, theirs];
    return filledMap(
      [...new Set([...first.keys(), ...second.keys()])].map((key) => [
        key,
        merge(before.get(key), mine.get(key), theirs.get(key), conflicts, [...path, key]),
      ]),
    );
  }
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
    const isInPlace = [mine, theirs].every((list) => list.length === base.length && !hasMovedItems(base, list));
    if (isInPlace)
      return base.map((item, index) => merge(item, mine[index], theirs[index], conflicts, [...path, index]));
  }
  const spliced =
    typeof base === "string" &&
    typeof mine === "string" &&
    typeof theirs === "string" &&
    mergeParagraphs(base, mine, theirs);
  if (spliced) return spliced;
  conflicts.push({ path, base, theirs });
  return mine;
}
