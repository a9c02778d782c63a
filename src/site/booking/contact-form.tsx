import type { ReactNode } from "react";
import { TextArea, TextField } from "~/ui/field";
import { focusOnArrival } from "~/ui/focus";
import { useLayout } from "~/ui/layout";
import { Form } from "./form";
import { EmailField, NameField, PhoneField } from "./person-fields";
import type { FormSetup } from "./setup";
import { useRequestForm } from "./use-request-form";

export function ContactForm({ setup }: { setup: FormSetup }): ReactNode {
  const { clinic, words } = useLayout();
  const { fields, contact, receipt } = words;
  const state = useRequestForm(setup);
  return (
    <div id="message">
      <h2 className="mb-6 text-h3">{contact.formHeading}</h2>
      {state.outcome?.kind === "received" && (
        <div
          key={state.round}
          ref={focusOnArrival}
          tabIndex={-1}
          className="mb-6 rounded-card border border-transparent bg-mint p-5"
        >
          <h3>{contact.sentTitle}</h3>
          <p className="mt-1">{contact.sentText}</p>
          <p className="mt-1 text-label text-soft">{`${receipt.id}: ${state.outcome.receipt.id}`}</p>
          <p className="wrap-anywhere text-label text-soft">
            {state.outcome.receipt.lines.find(([label]) => label === fields.email)?.join(": ")}
          </p>
          <p className="wrap-anywhere font-semibold text-label text-oxide">{state.outcome.receipt.emailWarning}</p>
        </div>
      )}
      <Form state={state} submitLabel={contact.submit} sendingLabel={contact.sending}>
        <NameField name="name" label={fields.fullName} required />
        <EmailField state={state} required={clinic.emailRequired} />
        <PhoneField
          name="phone"
          label={fields.phone}
          hint={clinic.emailRequired ? undefined : contact.replyHint}
          optional
        />
        <TextField name="subject" label={fields.subject} optional />
        <TextArea name="message" label={fields.message} rows={5} required />
      </Form>
    </div>
  );
}
