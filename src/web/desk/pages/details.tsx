import type { ReactNode } from "react";
import { Heading, Refusal } from "~/web/desk/parts";
import { detailsPath, requestPath } from "~/web/desk/paths";
import { ErrorSummary } from "~/web/ui/error-summary";
import { FieldContext, type FieldState, TextField } from "~/web/ui/field";

interface Props {
  id: string;
  hasBooker: boolean;
  form: FieldState;
  refusal: string;
}

export default function DetailsPage({ id, hasBooker, form, refusal }: Props): ReactNode {
  return (
    <FieldContext value={form}>
      <Heading
        title="Correct the details"
        intro="Changing a number or an e-mail address replaces the patient's private link, in case a stranger has it. The new link goes out by e-mail where it can; otherwise send it on WhatsApp."
      />
      <Refusal text={refusal} />
      <form
        method="post"
        action={detailsPath(id)}
        noValidate
        autoComplete="off"
        className="grid max-w-md grid-cols-1 gap-5"
      >
        <ErrorSummary />
        <input type="hidden" name="version" value={form.values.version?.[0]} />
        <TextField name="name" label="Patient's name" spellCheck={false} autoCapitalize="words" />
        <TextField name="phone" label="Phone number" type="tel" optional />
        <TextField name="email" label="E-mail" type="email" optional />
        {hasBooker && <TextField name="bookerName" label="Who booked" spellCheck={false} autoCapitalize="words" />}
        {hasBooker && <TextField name="bookerPhone" label="Their phone number" type="tel" optional />}
        <div className="flex flex-wrap items-center gap-x-6">
          <button type="submit" className="button button-ink">
            Save the details
          </button>
          <a href={requestPath(id)} className="link tap">
            Leave them
          </a>
        </div>
      </form>
    </FieldContext>
  );
}
