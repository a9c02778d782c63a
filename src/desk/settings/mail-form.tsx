import type { ReactNode } from "react";
import { deskPaths } from "~/desk/paths";
import { Tab } from "~/desk/shell/parts";
import { withQuery } from "~/domain/paths";
import { Disclosure } from "~/ui/disclosure";
import { ErrorSummary } from "~/ui/error-summary";
import { Choice, FieldContext, type FieldState, TextField } from "~/ui/field";
import { GmailSteps } from "./mail-gmail-steps";

export type MailProvider = "gmail" | "other";

export interface MailFormProps {
  provider: MailProvider;
  fields: FieldState;
  hasPassword: boolean;
  /** Null while it is the sample's. */
  clinicEmail: string | null;
  /** What the environment sets, which the form cannot change. */
  fixedFrom: string | null;
  fixedTo: string | null;
}

const AS_TYPED = { autoComplete: "off", autoCapitalize: "none", spellCheck: false };
// With "off", a browser would fill in the desk's own password.
const PASSWORD = { name: "password", type: "password", autoComplete: "new-password" };
const KEEP_HINT = "One is saved, and is never shown. Leave this empty to keep it.";

function Fixed({ label, name, value }: { label: string; name: string; value: string }): ReactNode {
  return (
    <div className="wrap-anywhere">
      <p className="field-label">{label}</p>
      <p>{value}</p>
      <p className="text-small text-soft">Whoever runs the site has set this on the server, with {name}.</p>
    </div>
  );
}

function GmailFields({ hasPassword }: MailFormProps): ReactNode {
  return (
    <>
      <Disclosure title="How to get an app password" open={!hasPassword}>
        <GmailSteps />
      </Disclosure>
      <TextField name="address" label="Gmail address" type="email" {...AS_TYPED} />
      <TextField
        {...PASSWORD}
        label="App password"
        hint={hasPassword ? KEEP_HINT : "The 16 letters from Google, with or without the spaces."}
      />
    </>
  );
}

function OtherFields({ hasPassword, fixedFrom, fields }: MailFormProps): ReactNode {
  return (
    <>
      <TextField
        name="host"
        label="Mail server"
        hint="Your provider may call it the SMTP or outgoing server."
        inputMode="url"
        {...AS_TYPED}
      />
      <TextField name="port" label="Port" hint="587 if left empty. Some use 465." inputMode="numeric" {...AS_TYPED} />
      <TextField name="user" label="User name" hint="Usually the whole e-mail address." {...AS_TYPED} />
      <TextField {...PASSWORD} label="Password" hint={hasPassword ? KEEP_HINT : undefined} />
      <Disclosure title="If the server has no encryption" open={Boolean(fields.values.allowsClear?.length)}>
        <Choice
          type="checkbox"
          name="allowsClear"
          value="yes"
          label="Send the password even without encryption"
          detail="Others on the way could read it, and patients' details too. Only for a server on your own network."
        />
      </Disclosure>
      {!fixedFrom && (
        <TextField
          name="from"
          label="Sent from"
          hint="The user name, if left empty."
          type="email"
          optional
          {...AS_TYPED}
        />
      )}
    </>
  );
}

export function MailForm(props: MailFormProps & { title: string }): ReactNode {
  const { title, provider, fields, clinicEmail, fixedFrom, fixedTo } = props;
  return (
    <form method="post" action={deskPaths.mail} noValidate className="panel grid grid-cols-1 gap-5">
      <FieldContext value={fields}>
        <h2 id="settings">{title}</h2>
        <ErrorSummary />
        <nav aria-label="Mail provider" className="-mt-2 flex gap-1">
          <Tab href={`${withQuery(deskPaths.mail, { provider: "gmail" })}#settings`} current={provider === "gmail"}>
            Gmail
          </Tab>
          <Tab href={`${withQuery(deskPaths.mail, { provider: "other" })}#settings`} current={provider === "other"}>
            Another provider
          </Tab>
        </nav>
        <input type="hidden" name="provider" value={provider} />
        {provider === "gmail" ? <GmailFields {...props} /> : <OtherFields {...props} />}
        {fixedFrom && <Fixed label="Sent from" name="MAIL_FROM" value={fixedFrom} />}
        {fixedTo ? (
          <Fixed label="Who is told" name="MAIL_TO" value={fixedTo} />
        ) : (
          <TextField
            name="to"
            label="Who is told"
            hint={`Addresses with commas between them. If left empty, ${clinicEmail ?? "the address that sends the mail"}.`}
            inputMode="email"
            optional
            {...AS_TYPED}
          />
        )}
        <button type="submit" className="button button-ink sm:justify-self-start">
          Save the settings
        </button>
      </FieldContext>
    </form>
  );
}
