import { type Schema, shapeOf } from "~/content/fields/shape";
import { type Path, quoted, type Report } from "~/content/problem";
import { folded, slugOf } from "~/domain/slug";
import { closest, suggest } from "~/domain/spelling";

/**
 * Brings data as it was typed into the shape that its schema expects: field names in any
 * letter case, blank values left out, one item where a list goes. Reports unknown fields.
 */
export function normalise(schema: Schema, value: unknown, report: Report, path: Path = []): unknown {
  if (value == null || (typeof value === "string" && !value.trim())) return undefined;
  const shape = shapeOf(schema);

  if (shape.kind === "list") {
    const item = shapeOf(shape.item);
    const isFact = item.kind === "value" && item.role === "fact";
    const items = Array.isArray(value) ? value : isFact && typeof value === "string" ? value.split(",") : [value];
    return items.map((one, index) => normalise(shape.item, one, report, [...path, index]));
  }
  if (!(value instanceof Map)) return value;
  if (shape.kind === "value") {
    // YAML takes a list item such as "- Note: rinse first" for a field.
    const [pair, ...more] = value;
    const isSentence = shape.role === "words" && typeof path.at(-1) === "number" && more.length === 0;
    return isSentence && typeof pair?.[1] === "string" ? pair.join(": ") : value;
  }

  const normalised = new Map<string, unknown>();
  for (const [key, inner] of value) {
    const typed = String(key);
    const at = [...path, typed];
    const name = shape.kind === "group" ? fieldName(typed, Object.keys(shape.fields), at, report) : slugOf(typed);
    const field = shape.kind === "group" ? shape.fields[name] : shape.item;
    if (!field) continue;
    if (normalised.has(name))
      report(at, { message: `"${name}" is given twice.`, fix: "Remove or rename one of the two." });
    normalised.set(name, normalise(field, inner, report, at));
  }
  if (shape.kind === "named") return normalised;
  const filled = [...normalised].filter(([, inner]) => inner !== undefined);
  return filled.length > 0 || path.length === 0 ? Object.fromEntries(filled) : undefined;
}

/** A misspelt field is checked as the one it resembles, so that it is not also reported as missing. */
function fieldName(typed: string, names: string[], at: Path, report: Report): string {
  const exact = names.find((name) => name === typed) ?? names.find((name) => folded(name) === folded(typed));
  if (exact) return exact;
  report(at, { message: `${quoted(typed)} is not a field here.`, fix: suggest(typed, names) });
  return closest(typed, names) ?? "";
}
