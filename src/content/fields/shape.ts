// What can be seen of a schema from outside, for the code that walks one beside its data.
import * as v from "valibot";

export type Schema = v.GenericSchema;

/** Words must be translated, a name may be, and a fact is stated once, in English. */
export type Role = "words" | "name" | "fact";

export type Shape =
  | { kind: "group"; fields: Record<string, Schema> }
  | { kind: "list" | "named"; item: Schema }
  | { kind: "value"; role: Role };

export function shapeOf(schema: Schema): Shape {
  const parts: Schema & { wrapped?: Schema; entries?: Record<string, Schema>; item?: Schema; value?: Schema } = schema;
  if (parts.wrapped) return shapeOf(parts.wrapped);
  if (parts.entries) return { kind: "group", fields: parts.entries };
  if (parts.item) return { kind: "list", item: parts.item };
  if (parts.value && parts.type === "map") return { kind: "named", item: parts.value };
  const { role = "fact" }: { role?: Role } = v.getMetadata(schema);
  return { kind: "value", role };
}

export function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Looks into tidied data before it has been checked. */
export function peek(data: unknown, field: string): unknown {
  return isGroup(data) ? data[field] : undefined;
}

export function namesIn(data: unknown): string[] {
  return data instanceof Map ? [...data.keys()] : [];
}
