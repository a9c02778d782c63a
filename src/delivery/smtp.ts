import { setMaxListeners } from "node:events";
import { createTransport } from "nodemailer";
import addressparser from "nodemailer/lib/addressparser/index.js";
import type { SmtpSettings } from "~/config/delivery";
import { ownEmail } from "~/content/sample/identity";
import { MINUTE } from "~/domain/time";
import { SendError } from "~/providers/post";
import { type Email, emailText } from "./mail/email";
import { emailHtml } from "./mail/email-html";

import { fixesFor, isPermanent, type SmtpError, toSendError } from "./smtp-errors";

/** Only slow replies ever open this many. */
export const SMTP_CONNECTIONS = 20;

export interface Addressing {
  /** Null is the clinic's staff. */
  to: string | null;
  replyTo: string | null;
  /** The same on every try, so that a mailbox can recognise a repeat. */
  key: string;
  /** Addresses that took it on an earlier try. */
  reached: string[];
}

export interface Mailer {
  send(mail: Email, addressing: Addressing): Promise<void>;
  /** Aborts any mail being sent. */
  close(): void;
}

/** A password never travels in clear unless the address itself says that it may. */
export function needsTls(url: string): boolean {
  const { username, search } = new URL(url);
  return Boolean(username) && !/[?&](requireTLS=false|ignoreTLS=true)(&|$)/.test(search);
}

export function createMailer(smtp: SmtpSettings): Mailer {
  const { url, from, to: staff } = smtp;
  const transport = createTransport({
    url,
    ...(needsTls(url) && { requireTLS: true }),
    pool: true,
    maxConnections: SMTP_CONNECTIONS,
    // The outbox does the retrying.
    maxRequeues: 0,
    dnsTimeout: 10_000,
    connectionTimeout: 10_000,
    greetingTimeout: 30_000,
    // RFC 5321, 4.5.3.2.6: giving up sooner on the reply to a message delivers it twice.
    socketTimeout: 10 * MINUTE,
  });
  const closing = new AbortController();
  setMaxListeners(SMTP_CONNECTIONS, closing.signal);

  // A message is read to its end only once the server has agreed to take it.
  const handedOver = new Set<string | undefined>();
  transport.use("stream", ({ data, message }, done) => {
    message.processFunc((stream) => stream.once("end", () => handedOver.add(data.messageId)));
    done();
  });

  async function send(mail: Email, { to, replyTo, key, reached }: Addressing): Promise<void> {
    const { name, email } = mail.clinic;
    const clinicEmail = ownEmail(mail.clinic);
    const everyone = to ? [{ name: "", address: to }] : addressparser(staff ?? clinicEmail ?? "", { flatten: true });
    if (everyone.length === 0) {
      const cause = `The clinic's e-mail address is still the sample's. ${fixesFor(smtp).recipient}`;
      throw new SendError("Not sent", cause, "", { permanent: true });
    }
    const owed = everyone.filter(({ address }) => !reached.includes(address.toLowerCase()));
    if (owed.length === 0) return;

    const sender = from ?? email;
    const answerTo = replyTo ?? clinicEmail;
    const messageId = `<${key}@${email.split("@").at(-1)}>`;
    const outcome = await transport
      .sendMail({
        // Always the clinic: mail that claims to be from the visitor fails DMARC.
        from: sender.includes("<") ? sender : { name, address: sender },
        to: owed,
        replyTo: answerTo ? { name: "", address: answerTo } : undefined,
        messageId,
        headers: {
          "Auto-Submitted": "auto-generated",
          // RFC 8058, which gives a mail program its own button.
          ...(mail.unsubscribe && { "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" }),
        },
        list: mail.unsubscribe ? { unsubscribe: mail.unsubscribe } : undefined,
        subject: mail.subject,
        text: emailText(mail),
        html: emailHtml(mail),
        icalEvent: mail.calendar,
        signal: closing.signal,
      })
      .catch((error: SmtpError) => Promise.reject(toSendError(error, handedOver.has(messageId), smtp)))
      .finally(() => handedOver.delete(messageId));
    if (outcome.rejected.length === 0) return;
    throw new SendError("Partly sent", `The mail server refused ${outcome.rejected.join(", ")}.`, "", {
      permanent: (outcome.rejectedErrors ?? []).every(isPermanent),
      isolated: true,
      reached: [...reached, ...outcome.accepted.map((address) => String(address).toLowerCase())],
    });
  }

  return {
    send,
    close(): void {
      closing.abort();
      transport.close();
    },
  };
}
