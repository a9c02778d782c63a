// What a mail server's refusal means, for the outbox and in the receptionist's words.
import { unescape as percentDecode } from "node:querystring";
import type { SmtpSettings } from "~/config/delivery";
import { MINUTE } from "~/domain/time";
import { type Failure, SendError } from "~/providers/post";

export interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
  rejectedErrors?: SmtpError[];
}

const IN_ENVIRONMENT = {
  port: "In SMTP_URL, use smtp:// for port 587 and smtps:// for 465.",
  place: "SMTP_URL",
  sender: "Set MAIL_FROM.",
  recipient: "Change it in clinic.yaml, or set MAIL_TO.",
};

const AT_DESK: typeof IN_ENVIRONMENT = {
  port: "Try port 587 in the mail settings.",
  place: "the mail settings",
  sender: "Change the sender in the mail settings.",
  recipient: "Say who is told in the mail settings.",
};

/** How to put a setting right, which depends on where it was set. */
export function fixesFor({ isSaved }: SmtpSettings): typeof IN_ENVIRONMENT {
  return isSaved ? AT_DESK : IN_ENVIRONMENT;
}

/** Gmail's daily limit comes with a 550, yet clears within a day. */
function isOverQuota({ response = "" }: SmtpError): boolean {
  return /^5\d\d[ -]5\.4\.5\b/.test(response);
}

export function isPermanent(error: SmtpError): boolean {
  const { code, responseCode, rejectedErrors } = error;
  if (rejectedErrors) return rejectedErrors.every(isPermanent);
  // 503 means commands out of order, which a new connection fixes.
  return responseCode ? responseCode >= 500 && responseCode !== 503 && !isOverQuota(error) : code === "EENVELOPE";
}

function explain(error: SmtpError, handedOver: boolean, smtp: SmtpSettings): [cause: string, Failure] {
  const fix = fixesFor(smtp);
  const { code, command, message, responseCode } = error;
  const permanent = isPermanent(error);
  const isolated = responseCode !== 421;
  if (isOverQuota(error)) return ["The mailbox has sent all it may today.", { retryAfterMs: 15 * MINUTE }];
  if (handedOver && !responseCode)
    return ["The mail server did not say whether it took this.", { unanswered: true, isolated }];
  if (/wrong version number|packet length too long/i.test(message))
    return [`This port does not start encrypted. ${fix.port}`, {}];
  if (/certificate/i.test(message))
    return [`The mail server's certificate cannot be trusted. Check its name in ${fix.place}.`, {}];
  if (code === "ETLS") return ["The mail server offers no encryption, so the password was not sent.", {}];
  if (code === "EAUTH" || responseCode === 530)
    return [
      `The mail server refused the name or password in ${fix.place}. Gmail needs an app password.`,
      { permanent },
    ];
  if (command === "MAIL FROM" && permanent)
    return [`The mail server will not send from this address. ${fix.sender}`, { permanent }];
  if (command === "RCPT TO")
    return [
      permanent ? "The address was refused. It may be mistyped." : "That mailbox cannot take mail just now.",
      { permanent, isolated },
    ];
  if (command === "DATA" && responseCode) return ["The mail server refused this message.", { permanent, isolated }];
  return [responseCode ? "The mail server is not taking mail." : "The mail server cannot be reached.", { permanent }];
}

/** A server may quote the login that it refuses: as typed, or as AUTH LOGIN or AUTH PLAIN sent it. */
function quotesPassword(message: string, url: string): boolean {
  const { username, password } = new URL(url);
  const [user, secret] = [percentDecode(username), percentDecode(password)];
  const encoded = [secret, `\0${user}\0${secret}`].map((text) => Buffer.from(text).toString("base64"));
  return secret !== "" && [secret, ...encoded].some((form) => message.includes(form));
}

/** `handedOver` says that the whole message had been sent when the error came. */
export function toSendError(error: SmtpError, handedOver: boolean, smtp: SmtpSettings): SendError {
  const { message, code = "No answer", responseCode } = error;
  const [cause, failure] = explain(error, handedOver, smtp);
  // OpenSSL's messages name its own source files.
  const detail = message.includes("SSL routines") || quotesPassword(message, smtp.url) ? "" : message;
  return new SendError(responseCode ? `SMTP ${responseCode}` : code, cause, detail, failure);
}
