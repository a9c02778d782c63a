// What a field says about itself, so that the checker, a form and `init` can all work from one definition.
import * as v from "valibot";
import type { IdKind } from "./scope";
import { infoOf, type Schema, shapeOf } from "./shape";

export type ValueKind =
  | "text"
  | "name"
  | "markdown"
  | "picture"
  | "link"
  | "date"
  | "yes-no"
  | "number"
  | "price"
  | "price-range"
  | "choice"
  | "reference"
  | "phone"
  | "email"
  | "web-address"
  | "map-place"
  | "focal-point"
  | "slug"
  | "time-span"
  | "weekly-hours";

export interface FieldInfo {
  kind?: ValueKind;
  label?: string;
  hint?: string;
  /** Of a number, or of how many items a list holds. */
  min?: number;
  max?: number;
  whole?: boolean;
  choices?: readonly string[];
  /** What a reference names. Its choices are in the content. */
  refersTo?: IdKind;
  /** What it reads as when left out. Null is nothing. */
  default?: unknown;
}

/** Plain data, which can be sent to a browser. */
export interface FieldDescription extends Omit<FieldInfo, "kind"> {
  /** "entries" are items under ids of the owner's choosing. */
  kind: ValueKind | "group" | "list" | "entries";
  label: string;
  required: boolean;
  /** A translation gives its own words for it. Anything else is stated once, in English. */
  translated: boolean;
  fields?: Record<string, FieldDescription>;
  item?: FieldDescription;
}

export function withInfo<Of extends Schema>(schema: Of, info: FieldInfo): Of {
  return v.pipe(schema, v.metadata({ ...info })) as unknown as Of;
}

/** For a field whose name does not say enough. The name is the label otherwise. */
export function labelled<Of extends Schema>(label: string, schema: Of, hint?: string): Of {
  return withInfo(schema, { label, ...(hint && { hint }) });
}

export function hinted<Of extends Schema>(schema: Of, hint: string): Of {
  return withInfo(schema, { hint });
}

/** "officeHours" becomes "Office hours". */
function labelFrom(name: string): string {
  const words = name.replace(/-|(?=[A-Z])/g, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function describeField(schema: Schema, name: string): FieldDescription {
  const shape = shapeOf(schema);
  const info = infoOf(schema);
  const common = { ...info, label: info.label ?? labelFrom(name), required: !("default" in info), translated: false };
  if (shape.kind === "value") return { ...common, kind: shape.of, translated: shape.role !== "fact" };
  if (shape.kind !== "group")
    return { ...common, kind: shape.kind === "named" ? "entries" : "list", item: describeField(shape.item, name) };
  const fields = Object.entries(shape.fields).map(([key, field]) => [key, describeField(field, key)]);
  return { ...common, kind: "group", fields: Object.fromEntries(fields) };
}
