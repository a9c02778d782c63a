/** A form's answers by field name. Tick boxes can give several. */
export type FieldValues = Record<string, string[]>;

export function valuesOf(data: FormData): FieldValues {
  const values: FieldValues = Object.create(null);
  for (const [name, value] of data) {
    if (typeof value !== "string") continue;
    values[name] ??= [];
    values[name].push(value);
  }
  return values;
}
