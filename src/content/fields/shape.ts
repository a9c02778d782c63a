// What can be seen of a schema from outside, for the code that walks one beside its data.
import * as v from "valibot";
import type { FieldInfo, ValueKind } from "~/domain/field-description";

export type Schema = v.GenericSchema;

/** Words must be translated, a name may be, and a fact is stated once, in English. */
export type Role = "words" | "name" | "fact";

export type Shape =
  | { kind: "group"; fields: Record<string, Schema> }
  | { kind: "list" | "named"; item: Schema }
  | { kind: "value"; of: ValueKind; role: Role };

const ROLES: Partial<Record<ValueKind, Role>> = { text: "words", markdown: "words", name: "name" };

export function infoOf(schema: Schema & { wrapped?: Schema }): FieldInfo {
  return { ...(schema.wrapped && infoOf(schema.wrapped)), ...v.getMetadata(schema) };
}

// Every value in every file asks for its schema's shape.
const shapes = new WeakMap<Schema, Shape>();

export function shapeOf(schema: Schema): Shape {
  const shape = shapes.get(schema) ?? readShape(schema);
  shapes.set(schema, shape);
  return shape;
}

function readShape(schema: Schema): Shape {
  const { kind } = infoOf(schema);
  if (kind) return { kind: "value", of: kind, role: ROLES[kind] ?? "fact" };
  const parts: Schema & { wrapped?: Schema; entries?: Record<string, Schema>; item?: Schema; value?: Schema } = schema;
  if (parts.wrapped) return shapeOf(parts.wrapped);
  if (parts.entries) return { kind: "group", fields: parts.entries };
  if (parts.item) return { kind: "list", item: parts.item };
  if (parts.value) return { kind: "named", item: parts.value };
  throw new Error("A content field is made with field(), group(), list() or named().");
}

export function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Looks into normalised data before it has been checked. */
export function peek(data: unknown, field: string): unknown {
  return isGroup(data) ? data[field] : undefined;
}

export function namesIn(data: unknown): string[] {
  return data instanceof Map ? [...data.keys()] : [];
}
