import type { ComponentProps, ReactNode } from "react";
import { Heading, ValidationError } from "~/desk/shell/parts";
import { ErrorSummary } from "~/ui/error-summary";
import { FieldContext, type FieldState, TextField } from "~/ui/field";

const NAME = { spellCheck: false, autoCapitalize: "words" };
const PHONE = { type: "tel", optional: true };

interface Props {
  /** The page of the request or patient that is being corrected. */
  back: string;
  /** What else the correction reaches. */
  scope: string;
  hasBooker: boolean;
  form: FieldState;
  error: string;
  /** What a colleague changed meanwhile, by field. */
  hints: Record<string, string>;
}

/** The hidden field that holds what a field started with. It tells the server which ones were edited. */
export function shownName(field: string): string {
  return `shown-${field}`;
}

export default function DetailsPage({ back, scope, hasBooker, form, error, hints }: Props): ReactNode {
  const field = (name: string, label: string, input: Partial<ComponentProps<typeof TextField>>): ReactNode => (
    <>
      <input type="hidden" name={shownName(name)} value={form.values[shownName(name)]?.[0]} />
      <TextField name={name} label={label} hint={hints[name]} {...input} />
    </>
  );
  return (
    <FieldContext value={form}>
      <Heading
        title="Correct the details"
        intro="Changing a number or an e-mail address replaces the patient's private link, in case a stranger has it. The new link goes out by e-mail where it can; otherwise send it on WhatsApp."
      />
      {scope && <p className="mb-5 max-w-measure font-semibold text-label">{scope}</p>}
      <ValidationError text={error} />
      <form
        method="post"
        action={`${back}/details`}
        noValidate
        autoComplete="off"
        className="grid max-w-md grid-cols-1 gap-5"
      >
        <ErrorSummary />
        <input type="hidden" name="version" value={form.values.version?.[0]} />
        {field("name", "Patient's name", NAME)}
        {field("phone", "Phone number", PHONE)}
        {field("email", "E-mail", { type: "email", optional: true })}
        {hasBooker && field("bookerName", "Who booked", NAME)}
        {hasBooker && field("bookerPhone", "Their phone number", PHONE)}
        <div className="flex flex-wrap items-center gap-x-6">
          <button type="submit" className="button button-ink">
            Save the details
          </button>
          <a href={back} className="link tap">
            Leave them
          </a>
        </div>
      </form>
    </FieldContext>
  );
}
