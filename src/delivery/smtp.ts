import { createTransport } from "nodemailer";
import addressparser from "nodemailer/lib/addressparser/index.js";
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
  /** Addresses that took it on an earlier try. */
  reached: string[];
}

export class PartlySent extends SendError {
  constructor(
    readonly reached: string[],
    refused: string[],
    permanent: boolean,
  ) {
    super("Partly sent", `the server refused ${refused.join(", ")}`, permanent);
  }
}

export interface Mailer {
  send(letter: Letter, addressing: Addressing): Promise<void>;
  close(): void;
}

type SmtpFailure = Error & { code?: string; responseCode?: number; rejectedErrors?: SmtpFailure[] };

function isPermanent({ code, responseCode, rejectedErrors }: Partial<SmtpFailure>): boolean {
  if (rejectedErrors) return rejectedErrors.every(isPermanent);
  // 503 is a muddled conversation, which a fresh connection cures.
  return responseCode ? responseCode >= 500 && responseCode !== 503 : code === "EENVELOPE";
}

function toSendError(failure: SmtpFailure): SendError {
  const { message, code, responseCode } = failure;
  return new SendError(responseCode ? `SMTP ${responseCode}` : (code ?? "No answer"), message, isPermanent(failure));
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

  async function send(letter: Letter, { to, replyTo, key, reached }: Addressing): Promise<void> {
    const { name, email } = letter.clinic;
    const sender = from ?? email;
    const everyone = to ? [{ name: "", address: to }] : addressparser(staff ?? email, { flatten: true });
    const owed = everyone.filter(({ address }) => !reached.includes(address.toLowerCase()));
    if (owed.length === 0) return;
    const outcome = await transport
      .sendMail({
        // Always the clinic: mail that claims to be from the visitor fails DMARC.
        from: sender.includes("<") ? sender : { name, address: sender },
        to: owed,
        replyTo: { name: "", address: replyTo ?? email },
        messageId: `<${key}@${email.split("@").at(-1)}>`,
        headers: { "Auto-Submitted": "auto-generated" },
        subject: letter.subject,
        text: letterText(letter),
        html: letterHtml(letter),
      })
      .catch((error: SmtpFailure) => Promise.reject(toSendError(error)));
    if (outcome.rejected.length === 0) return;
    const taken = outcome.accepted.map((address) => String(address).toLowerCase());
    throw new PartlySent([...reached, ...taken], outcome.rejected.map(String), isPermanent(outcome));
  }

  return { send, close: () => transport.close() };
}
