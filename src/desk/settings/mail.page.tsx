import type { ReactNode } from "react";
import { OwnerScreen } from "~/desk/editor/parts";
import { counted } from "~/desk/model";
import { deskPaths } from "~/desk/paths";
import { ValidationError, Warning } from "~/desk/shell/parts";
import { Disclosure } from "~/ui/disclosure";
import { MailForm, type MailFormProps } from "./mail-form";
import { type MailInUse, MailStatus, type MailTest } from "./mail-status";

interface Props {
  /** Null while mail is off. */
  inUse: MailInUse | null;
  /** Formspree or EmailJS is set up. */
  hasProvider: boolean;
  test: MailTest | null;
  undelivered: number;
  /** Null when the environment sets the mail server. */
  form: MailFormProps | null;
  wasRefused: boolean;
}

function SwitchOff(): ReactNode {
  return (
    <div className="mt-8">
      <Disclosure title="Switch mail off">
        <form method="post" action={deskPaths.mailOff}>
          <p className="mb-4 text-label">
            Requests still arrive in the inbox, but confirmations and reminders are no longer mailed. These settings and
            the password are forgotten.
          </p>
          <button type="submit" className="button border-transparent bg-error text-white max-sm:w-full">
            Switch off and forget
          </button>
        </form>
      </Disclosure>
    </div>
  );
}

export default function MailPage({ inUse, hasProvider, test, undelivered, form, wasRefused }: Props): ReactNode {
  return (
    <OwnerScreen
      title="Mail"
      intro="The site e-mails you each request, and sends patients their confirmations and reminders."
    >
      <ValidationError text={wasRefused ? "Nothing was changed, as mail is set on the server." : ""} />
      {undelivered > 0 && (
        <Warning href={deskPaths.problems} action="Review">
          {counted(undelivered, "e-mail")} not delivered
        </Warning>
      )}
      {inUse ? (
        <MailStatus inUse={inUse} test={test} />
      ) : (
        <Warning>
          Mail is off.{" "}
          {hasProvider
            ? "Formspree or EmailJS tells you of requests, but patients get no confirmations or reminders."
            : "Patients get no e-mail, and only a device with alerts on is told of a request."}
        </Warning>
      )}
      {form ? (
        <MailForm title={inUse ? "Change the settings" : "Set up mail"} {...form} />
      ) : (
        <section className="text-label">
          <h2 className="mb-1">Set on the server</h2>
          <p>
            Whoever runs the site has set up mail with SMTP_URL, which overrides this screen. To change mail here, ask
            them to remove that setting and restart the site.
          </p>
        </section>
      )}
      {form && inUse && <SwitchOff />}
    </OwnerScreen>
  );
}
