// Gives a schema its label and hint, and reads its description back.
import * as v from "valibot";
import type { FieldDescription, FieldInfo } from "~/domain/field-description";
import { infoOf, type Schema, shapeOf } from "./shape";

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

/** For a button such as "Add a branch". */
export function itemsCalled<Of extends Schema>(itemName: string, schema: Of): Of {
  return withInfo(schema, { itemName });
}
