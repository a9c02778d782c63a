// What changed between two versions of a file, in the editor's words.
import type { FieldDescription } from "~/domain/field-description";
import { hoursLines } from "./hours-rules";
import { isSame, mapOf, type Plain } from "./plain";

const LONGEST = 160;

export interface Difference {
  /** The labels that lead to the field. */
  labels: string[];
  before: string;
  after: string;
}

function partsOf(plain: Plain): string[] {
  if (typeof plain === "object") return [...plain.values()].flatMap(partsOf);
  const hours = plain?.startsWith("[{") && hoursLines(plain);
  return hours ? [[...hours].map((line) => line.join(": ")).join("; ")] : plain ? [plain] : [];
}

/** One line that stands for a value of any kind. */
function summaryOf(plain: Plain): string {
  const text = partsOf(plain).join(", ");
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** Both versions in a line each, from where they differ. */
export function summariesOf(before: Plain, after: Plain): { before: string; after: string } {
  const [old = "", now = ""] = [before, after].map((one) => partsOf(one).join(", "));
  const [one, other] = Math.max(old.length, now.length) > LONGEST ? fromFirstChange(old, now) : [old, now];
  return { before: summaryOf(one), after: summaryOf(other) };
}

/** A long text is shown from just before its first change. */
function fromFirstChange(before: string, after: string): string[] {
  const first = before.split("").findIndex((letter, index) => letter !== after[index]);
  const from = before.lastIndexOf(" ", (first < 0 ? before.length : first) - LONGEST / 4);
  return [before, after].map((text) => (from > 0 ? `…${text.slice(from + 1)}` : text));
}

export function differences(field: FieldDescription, before: Plain, after: Plain, labels: string[] = []): Difference[] {
  if (isSame(before, after)) return [];
  const { fields, item } = field;
  const [old, now] = [mapOf(before), mapOf(after)];
  if (fields)
    return Object.entries(fields).flatMap(([name, one]) =>
      differences(one, old.get(name), now.get(name), [...labels, one.label]),
    );
  if (item) {
    const keyed = (plain: Plain): Map<string, Plain> =>
      Array.isArray(plain) ? new Map(plain.map((one, index) => [String(index), one])) : mapOf(plain);
    const onlyIn = (one: Plain, other: Plain): Plain =>
      Array.isArray(one) && Array.isArray(other)
        ? one.filter((each) => !other.some((same) => isSame(each, same)))
        : one;
    const [gone, added] = [keyed(onlyIn(before, after)), keyed(onlyIn(after, before))];
    const found = [...new Set([...gone.keys(), ...added.keys()])].flatMap((key) => {
      const [one, other] = [gone.get(key), added.get(key)];
      if (!one || !other) return [{ labels, before: summaryOf(one), after: summaryOf(other) }];
      const name = summaryOf(mapOf(other).get("name"));
      return differences(item, one, other, name ? [...labels, name] : labels);
    });
    return found.length > 0 ? found : [{ labels: [...labels, "Order"], before: "", after: "changed" }];
  }
  return [{ labels, ...summariesOf(before, after) }];
}
