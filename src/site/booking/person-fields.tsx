import type { FocusEvent, ReactNode } from "react";
import { likelyEmail } from "~/domain/email-hint";
import { parsePhone } from "~/domain/phone";
import { useHydrated } from "~/ui/browser-state";
import { TextField } from "~/ui/field";
import { useLayout } from "~/ui/layout";
import type { RequestForm } from "./use-request-form";

interface Props {
  name: string;
  label: string;
  hint?: string;
  /** Keeps the visitor's own details from being filled in here. With "off", Back would empty the field. */
  someoneElse?: boolean;
}

export function NameField({ someoneElse, ...field }: Props & { required?: boolean }): ReactNode {
  return <TextField {...field} autoComplete={someoneElse ? "section-patient name" : "name"} spellCheck={false} />;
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
      autoComplete={someoneElse ? "section-patient tel" : "tel"}
      onBlur={reformat ? showAsStored : undefined}
    />
  );
}

export function EmailField({ state, required = false }: { state: RequestForm; required?: boolean }): ReactNode {
  const { clinic, words } = useLayout();
  const meant = useHydrated() && likelyEmail(state.answers.email?.[0] ?? "");
  return (
    <div>
      <TextField
        name="email"
        label={words.fields.email}
        type="email"
        autoComplete="email"
        spellCheck={false}
        required={required}
        optional={!required && !clinic.emailRequired}
      />
      <div aria-live="polite">
        {meant && (
          <button
            key={meant}
            type="button"
            onClick={() => state.fill({ email: [meant] })}
            className="link tap wrap-anywhere text-left text-label"
          >
            {words.fields.didYouMean(meant)}
          </button>
        )}
      </div>
    </div>
  );
}
