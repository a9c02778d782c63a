import type { FocusEvent, ReactNode } from "react";
import { parsePhone } from "~/domain/phone";
import { TextField } from "~/ui/field";
import { useLayout } from "~/ui/layout";

interface Props {
  name: string;
  label: string;
  hint?: string;
  /** Stops the browser from offering the visitor's own details. */
  someoneElse?: boolean;
}

export function NameField({ someoneElse, ...field }: Props & { required?: boolean }): ReactNode {
  return <TextField {...field} autoComplete={someoneElse ? "off" : "name"} spellCheck={false} />;
}

/** Only once the field is left: reformatting under the caret makes a number hard to correct. */
function showAsStored({ currentTarget: input }: FocusEvent<HTMLInputElement>): void {
  const reading = parsePhone(input.value);
  if ("phone" in reading) input.value = reading.phone;
}

export function PhoneField({
  someoneElse,
  reformat,
  ...field
}: Props & { reformat?: boolean; optional?: boolean }): ReactNode {
  return (
    <TextField
      {...field}
      type="tel"
      autoComplete={someoneElse ? "off" : "tel"}
      onBlur={reformat ? showAsStored : undefined}
    />
  );
}

export function EmailField({ required = false }: { required?: boolean }): ReactNode {
  const { clinic, words } = useLayout();
  return (
    <TextField
      name="email"
      label={words.fields.email}
      type="email"
      autoComplete="email"
      spellCheck={false}
      required={required}
      optional={!required && !clinic.emailRequired}
    />
  );
}
