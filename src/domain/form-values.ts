// One file's values as a form holds them, with each translation beside its English.
import type { FieldDescription } from "./field-description";
import type { Span } from "./hours";
import type { Language } from "./language";
import { slugOf } from "./slug";

export interface Leaf extends Partial<Record<Language, string>> {
  en: string;
  /** The translations that were made from an earlier English. */
  behind?: Language[];
  /** The translations that the person has just typed, or vouched for. */
  checked?: Language[];
}

export interface Item {
  /** An entry's id in its file. One that starts with "+" is new, and a list's only tell its items apart. */
  id: string;
  value: FormValue;
}

export type FormValue = Leaf | { fields: Record<string, FormValue> } | { items: Item[] };

/** Field names, and positions in lists and entries. */
export type FormPath = (string | number)[];

/** The leaf of weekly hours holds a list of these, as JSON. */
export interface HoursRule {
  /** Monday is 0. */
  days: number[];
  /** Empty for every week. */
  weeks: number[];
  /** Empty when closed. */
  spans: Span[];
}

const LONGEST_ID = 60;

export const TRANSLATIONS: Language[] = ["mr", "hi"];

export function leafOf(value: FormValue | undefined): Leaf {
  return value && "en" in value ? value : { en: "" };
}

export function fieldsOf(value: FormValue | undefined): Record<string, FormValue> {
  return value && "fields" in value ? value.fields : {};
}

export function itemsOf(value: FormValue | undefined): Item[] {
  return value && "items" in value ? value.items : [];
}

export function valueAt(value: FormValue | undefined, path: FormPath): FormValue | undefined {
  return path.reduce(
    (one, step) => (typeof step === "number" ? itemsOf(one)[step]?.value : fieldsOf(one)[step]),
    value,
  );
}

export function withValueAt(value: FormValue | undefined, [step, ...rest]: FormPath, next: FormValue): FormValue {
  if (step === undefined) return next;
  if (typeof step === "string")
    return { fields: { ...fieldsOf(value), [step]: withValueAt(fieldsOf(value)[step], rest, next) } };
  return {
    items: itemsOf(value).map((item, index) =>
      index === step ? { ...item, value: withValueAt(item.value, rest, next) } : item,
    ),
  };
}

export function leavesOf(value: FormValue | undefined): Leaf[] {
  if (value && "en" in value) return [value];
  return [...Object.values(fieldsOf(value)), ...itemsOf(value).map((item) => item.value)].flatMap(leavesOf);
}

export function isBlank(value: FormValue | undefined): boolean {
  return leavesOf(value).every((leaf) =>
    [leaf.en, ...TRANSLATIONS.map((one) => leaf[one])].every((one) => !one?.trim()),
  );
}

/** An item that was added and left empty is no mistake. */
export function withoutBlankItems(value: FormValue): FormValue {
  if ("fields" in value)
    return {
      fields: Object.fromEntries(Object.entries(value.fields).map(([name, one]) => [name, withoutBlankItems(one)])),
    };
  if (!("items" in value)) return value;
  const filled = value.items.filter((item) => !isBlank(item.value));
  return { items: filled.map((item) => ({ ...item, value: withoutBlankItems(item.value) })) };
}

/** The words that a person would know this by: its first name, title or text. */
export function titleOf(field: FieldDescription, value: FormValue | undefined): string {
  if (field.item) return "";
  if (!field.fields) return field.translated || field.kind === "reference" ? leafOf(value).en.trim() : "";
  const titles = Object.entries(field.fields).map(([name, one]) => [name, titleOf(one, fieldsOf(value)[name])]);
  const filled = titles.filter(([, title]) => title);
  return (filled.find(([name]) => name === "name" || name === "caption") ?? filled[0])?.[1] ?? "";
}

/** A list of facts, such as ids. */
export function listOf(values: string[]): FormValue {
  return { items: values.map((en) => ({ id: en, value: { en } })) };
}

export function valuesIn(list: FormValue | undefined): string[] {
  return itemsOf(list).map(({ value }) => leafOf(value).en);
}

/** How many texts have an English that changed after them, and how many have no translation. Names need none. */
export function translationGaps(
  field: FieldDescription,
  value: FormValue | undefined,
  language: Language,
): { outdated: number; missing: number } {
  const { fields = {}, item, translated, kind } = field;
  const leaf = leafOf(value);
  const words = leaf[language]?.trim();
  const inner = [
    ...Object.entries(fields).map(([name, one]) => translationGaps(one, fieldsOf(value)[name], language)),
    ...(item ? itemsOf(value).map((one) => translationGaps(item, one.value, language)) : []),
  ];
  const own = {
    outdated: Number(Boolean(words && leaf.behind?.includes(language))),
    missing: Number(translated && kind !== "name" && leaf.en.trim() !== "" && !words),
  };
  return inner.reduce(
    (sum, one) => ({ outdated: sum.outdated + one.outdated, missing: sum.missing + one.missing }),
    own,
  );
}

/** Names each new entry after its title. A retry gives the same ids, so it adds nothing twice. */
export function withIds(field: FieldDescription, before: FormValue | undefined, value: FormValue): FormValue {
  const { fields, item } = field;
  if (fields) {
    const named = Object.entries(fieldsOf(value)).map(([name, one]) => [
      name,
      fields[name] ? withIds(fields[name], fieldsOf(before)[name], one) : one,
    ]);
    return { fields: Object.fromEntries(named) };
  }
  if (!item) return value;
  const taken = new Set([...itemsOf(before), ...itemsOf(value)].map(({ id }) => id));
  const items = itemsOf(value).map((one) => {
    const inner = withIds(item, itemsOf(before).find(({ id }) => id === one.id)?.value, one.value);
    if (field.kind === "list" || !one.id.startsWith("+")) return { id: one.id, value: inner };
    const stem =
      slugOf(
        titleOf(item, inner)
          .replace(/\{[\w.-]+\}/g, "")
          .slice(0, LONGEST_ID),
      ) || "item";
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return { id, value: inner };
  });
  return { items };
}
