// How to make a new kind of field. The ready-made ones are in kinds.ts.

import * as v from "valibot";
import type { Fault, Path } from "~/content/problem";
import type { FieldInfo, ValueKind } from "~/domain/field-description";

export type Field<Output> = v.GenericSchema<unknown, Output>;

/** Reports a fault in the value, or somewhere within it. Return its result to give up on the value. */
export type Refuse = (fault: Fault, within?: Path) => never;

export function reading<Input, Output>(
  read: (input: Input, refuse: Refuse) => Output,
): v.RawTransformAction<Input, Output> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) =>
    read(dataset.value, ({ message, fix }, within = []) => {
      const [first, ...rest] = within.map(
        (key): v.UnknownPathItem => ({ type: "unknown", origin: "value", input: undefined, key, value: undefined }),
      );
      addIssue({ message: `${message}\n${fix}`, path: first && [first, ...rest] });
      return NEVER;
    }),
  );
}

export function field<Output>(
  kind: ValueKind,
  read: (typed: string, refuse: Refuse) => Output,
  limits: FieldInfo = {},
): Field<Output> {
  return v.pipe(v.string(), v.metadata({ kind, ...limits }), reading(read));
}

const EXPECTED: Record<string, Fault> = {
  string: { message: "should be one piece of text.", fix: "Write it on one line, in double quotes." },
  map: {
    message: "should hold entries under ids.",
    fix: 'Start each with a line such as "my-id:", with no dash, and indent its fields.',
  },
  array: { message: "should be a list.", fix: 'Start each item on its own line with "- ".' },
};
const EXPECTED_FIELDS: Fault = {
  message: "should have fields of its own.",
  fix: 'Write them on the lines below it, indented, each as "name: value".',
};

export function describeIssue(issue: v.GenericIssue): { path: Path; fault: Fault } {
  const path = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)));
  const name = path.findLast((step) => typeof step === "string");
  const subject = name === undefined ? "This file" : `${typeof path.at(-1) === "number" ? "An item of " : ""}"${name}"`;
  if (issue.kind !== "schema") {
    const [message = "", fix = ""] = issue.message.split("\n");
    return { path, fault: { message, fix } };
  }
  if (issue.input === undefined)
    return { path, fault: { message: `${subject} is missing or blank.`, fix: "Fill it in." } };
  const { message, fix } = EXPECTED[issue.type] ?? EXPECTED_FIELDS;
  return { path, fault: { message: `${subject} ${message}`, fix } };
}
