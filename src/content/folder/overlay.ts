import { isGroup, peek, type Role, type Schema, shapeOf } from "~/content/fields/shape";
import type { Path, Report } from "~/content/problem";
import type { TranslationSources } from "./translation-sources";

export interface OverlayContext {
  /** The translation's key, such as "mr/clinic". */
  file: string;
  sources: TranslationSources;
  /** The translation holds something that it should not. */
  wrong: Report;
  /** The translation lacks some words. They are the English, marked, in the result. */
  incomplete: Report;
  /** The English has changed since these words were translated. It takes their place in the result. */
  stale: Report;
}

type Origins = Pick<OverlayContext, "file" | "sources">;

/** Tells a reader that the English among her own language is no mistake. */
export function markedAsEnglish(english: string): string {
  return `${english.trim()} (EN)`;
}

/** The English data with its words replaced by a translation's. Both are normalised and not yet checked. */
export function overlay(
  schema: Schema,
  english: unknown,
  words: unknown,
  context: OverlayContext,
  path: Path = [],
): unknown {
  const shape = shapeOf(schema);
  if (english === undefined) return undefined;

  if (shape.kind === "group" && isGroup(english) && (words === undefined || isGroup(words))) {
    const fields = Object.entries(shape.fields).filter(([name]) => name in english);
    return Object.fromEntries(
      fields.map(([name, field]) => [name, overlay(field, english[name], peek(words, name), context, [...path, name])]),
    );
  }
  if (shape.kind === "named" && english instanceof Map && (words === undefined || words instanceof Map)) {
    // Entries come and go in English without waiting for a translator.
    const translate = (id: string, entry: unknown): unknown =>
      words?.has(id) ? overlay(shape.item, entry, words.get(id), context, [...path, id]) : entry;
    return new Map([...english].map(([id, entry]) => [id, translate(id, entry)]));
  }
  if (shape.kind === "list" && Array.isArray(english)) {
    const items: unknown[] = Array.isArray(words) ? words : [];
    const { places, isCertain, known } = pairByOrigin(english, items, context, path);
    if (isCertain || items.length === 0 || known.size > 0)
      return english.map((item, index) => {
        const place = places[index] ?? index;
        if (isCertain || items.length === 0 || known.has(index))
          return overlay(shape.item, item, items[place], context, [...path, place]);
        // An item that was added to the English costs the others nothing.
        return overlay(shape.item, item, undefined, { ...context, incomplete: context.stale }, [...path, index]);
      });
    context.incomplete(path, {
      message: `"${nameAt(path)}" has ${items.length} items here and ${english.length} in English.`,
      fix: "Translate each one, in the same order.",
    });
    return english;
  }
  if (shape.kind !== "value") return words;
  return overlayValue(shape.of === "markdown" ? "prose" : shape.role, english, words, context, path);
}

function overlayValue(
  role: Role | "prose",
  english: unknown,
  words: unknown,
  context: OverlayContext,
  path: Path,
): unknown {
  const name = nameAt(path);
  if (words === undefined) {
    if (role === "words" || role === "prose")
      context.incomplete(path, { message: `"${name}" is not translated.`, fix: "Add it, as in the English file." });
    return role === "words" && typeof english === "string" ? markedAsEnglish(english) : english;
  }
  if (role === "fact") {
    context.wrong(path, { message: `"${name}" is stated once, in the English file.`, fix: "Remove it from here." });
    return english;
  }
  if (typeof words !== "string" || typeof english !== "string") return words;

  const translation = { file: context.file, path, words };
  const state = context.sources.compare(translation, english);
  if (state === "new") context.sources.add(translation, english);
  if (state !== "stale") return words;
  // A whole article in English is an English page.
  context[role === "prose" ? "incomplete" : "stale"](path, {
    message: `The English of "${name}" has changed since this was translated.`,
    fix: "Change this to match, if only by a comma.",
  });
  return role === "words" ? markedAsEnglish(english) : english;
}

/** An item's texts, each with its place in the item. */
function textsIn(item: unknown, within: string[] = []): [within: string[], text: string][] {
  if (typeof item === "string") return [[within, item]];
  return isGroup(item) ? Object.entries(item).flatMap(([name, one]) => textsIn(one, [...within, name])) : [];
}

/** Each English and translated item that have values in common, with how many of them. */
function pairsInCommon(
  english: unknown[],
  items: unknown[],
  { file, sources }: Origins,
  path: Path,
): { index: number; place: number; common: number }[] {
  // Looked up by fingerprint, as comparing every item with every other is slow in a long list.
  const holders = new Map<string, number[]>();
  for (const [index, one] of english.entries())
    for (const [within, text] of textsIn(one))
      holders.getOrInsert(`${within} ${sources.fingerprintOf(text)}`, []).push(index);

  return items.flatMap((item, place) => {
    const indexes = textsIn(item).flatMap(([within, words]) => {
      const origins = sources.originsOf({ file, path: [...path, ...within], words }) ?? [];
      return [...origins].flatMap((origin) => holders.get(`${within} ${origin}`) ?? []);
    });
    return [...Map.groupBy(indexes, (index) => index)].map(([index, all]) => ({ index, place, common: all.length }));
  });
}

/** For each English item, the place of its translation: by what it was made from, and among the rest by order. */
export function pairByOrigin(
  english: unknown[],
  items: unknown[],
  context: Origins,
  path: Path,
): { places: number[]; isCertain: boolean; known: Set<number> } {
  const pairs = pairsInCommon(english, items, context, path).sort((a, b) => b.common - a.common || a.index - b.index);
  const places = new Map<number, number>();
  const free = new Set(items.keys());
  for (const { index, place } of pairs) if (!places.has(index) && free.delete(place)) places.set(index, place);

  const unmatched = [...english.keys()].filter((index) => !places.has(index));
  // With every English item matched, what is left translates items that have been removed.
  const isCertain = unmatched.length === 0 || unmatched.length === free.size;
  const rest = [...free];
  return {
    places: english.map((_, index) => places.get(index) ?? rest.shift() ?? items.length + index),
    isCertain,
    known: new Set(places.keys()),
  };
}

function nameAt(path: Path): string {
  return path.findLast((step) => typeof step === "string") ?? "";
}
