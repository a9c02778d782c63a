import { createTransport } from "nodemailer";
import { SendError } from "~/providers/post";
import { type Letter, letterText } from "./mail/letter";
import { letterHtml } from "./mail/letter-html";
import type { SmtpSettings } from "./settings";

export const SMTP_CONNECTIONS = 3;

export interface Addressing {
  /** Null is the clinic's staff. */
  to: string | null;
  replyTo: string | null;
  /** The same on every try, so that a mailbox can recognise a repeat. */
  key: string;
}

export interface Mailer {
  send(letter: Letter, addressing: Addressing): Promise<void>;
  close(): void;
}

type SmtpFailure = Error & { code?: string; responseCode?: number };

function toSendError({ message, code, responseCode }: SmtpFailure): SendError {
  // 503 is a muddled conversation, which a fresh connection cures.
  const permanent = responseCode ? responseCode >= 500 && responseCode !== 503 : code === "EENVELOPE";
  return new SendError(responseCode ? `SMTP ${responseCode}` : (code ?? "No answer"), message, permanent);
}

export function createMailer({ url, from, to: staff }: SmtpSettings): Mailer {
  const transport = createTransport({
    url,
    pool: true,
    maxConnections: SMTP_CONNECTIONS,
    // The outbox does the retrying.
    maxRequeues: 0,
    dnsTimeout: 10_000,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  });

  async function send(letter: Letter, { to, replyTo, key }: Addressing): Promise<void> {
    const { name, email } = letter.clinic;
    const sender = from ?? email;
    const { rejected } = await transport
      .sendMail({
        // Always the clinic: mail that claims to be from the visitor fails DMARC.
        from: sender.includes("<") ? sender : { name, address: sender },
        to: to ? { name: "", address: to } : (staff ?? email),
        replyTo: { name: "", address: replyTo ?? email },
        messageId: `<${key}@${email.split("@").at(-1)}>`,
        headers: { "Auto-Submitted": "auto-generated" },
        subject: letter.subject,
        text: letterText(letter),
        html: letterHtml(letter),
      })
      .catch((error: SmtpFailure) => Promise.reject(toSendError(error)));
    if (rejected.length > 0) throw new SendError("Partly sent", `the server refused ${rejected.join(", ")}`, true);
  }

  return { send, close: () => transport.close() };
}
