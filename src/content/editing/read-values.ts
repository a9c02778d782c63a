// A file's data, as it was typed, into a form's values. Nothing is filled in or left out.
import * as v from "valibot";
import { peek, type Schema, shapeOf } from "~/content/fields/shape";
import { pairByOrigin } from "~/content/folder/overlay";
import type { TranslationSources } from "~/content/folder/translation-sources";
import type { Path } from "~/content/problem";
import { timeValue } from "~/domain/appointment-times";
import type { ValueKind } from "~/domain/field-description";
import type { FormValue, Leaf } from "~/domain/form-values";
import type { Span, WeeklyHours } from "~/domain/hours";
import type { Language } from "~/domain/language";
import { slugOf } from "~/domain/slug";
import { END_OF_DAY } from "~/domain/time";
import { rulesText } from "./hours-rules";

export interface Words {
  language: Language;
  /** The translation's key, such as "mr/clinic". */
  file: string;
  data: unknown;
  sources: TranslationSources;
}

/** A picker needs one spelling of what may be typed in many. */
const FOR_PICKERS: Partial<Record<ValueKind, (read: never) => string>> = {
  date: String,
  choice: String,
  "yes-no": (read: boolean) => (read ? "yes" : "no"),
  "time-span": ({ from, to }: Span) => `${timeValue(from)} - ${timeValue(to % END_OF_DAY)}`,
  "weekly-hours": (read: WeeklyHours) => rulesText(read),
};

function englishText(schema: Schema, kind: ValueKind, data: unknown): string {
  const typed = typeof data === "string" ? data.trim() : "";
  const forPicker = FOR_PICKERS[kind];
  const read = forPicker && data !== undefined ? v.safeParse(schema, data) : null;
  if (forPicker && read?.success) return forPicker(read.output as never);
  return kind === "reference" ? slugOf(typed) : typed;
}

export function readValues(schema: Schema, english: unknown, translations: Words[] = [], path: Path = []): FormValue {
  const shape = shapeOf(schema);
  const inner = (part: Schema, step: string | number, data: unknown, wordsIn: (words: Words) => unknown): FormValue =>
    readValues(
      part,
      data,
      translations.map((words) => ({ ...words, data: wordsIn(words) })),
      [...path, step],
    );

  if (shape.kind === "group") {
    const fields = Object.entries(shape.fields).map(([name, part]) => [
      name,
      inner(part, name, peek(english, name), ({ data }) => peek(data, name)),
    ]);
    return { fields: Object.fromEntries(fields) };
  }
  if (shape.kind === "named") {
    const entries: [string, unknown][] = english instanceof Map ? [...english] : [];
    return {
      items: entries.map(([id, entry]) => ({
        id,
        value: inner(shape.item, id, entry, ({ data }) => (data instanceof Map ? data.get(id) : undefined)),
      })),
    };
  }
  if (shape.kind !== "value") {
    const items: unknown[] = Array.isArray(english) ? english : [];
    const paired = new Map(
      translations.map((words) => {
        const translated: unknown[] = Array.isArray(words.data) ? words.data : [];
        return [words, pairByOrigin(items, translated, words, path).places.map((place) => translated[place])];
      }),
    );
    return {
      items: items.map((item, index) => ({
        id: String(index),
        value: inner(shape.item, index, item, (words) => paired.get(words)?.[index]),
      })),
    };
  }

  const leaf: Leaf = { en: englishText(schema, shape.of, english) };
  for (const { language, file, data, sources } of shape.role === "fact" ? [] : translations) {
    if (typeof data !== "string") continue;
    leaf[language] = data.trim();
    if (sources.compare({ file, path, words: data }, leaf.en) === "stale")
      leaf.behind = [...(leaf.behind ?? []), language];
  }
  return leaf;
}
