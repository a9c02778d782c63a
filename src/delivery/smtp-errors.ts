// What a mail server's refusal means, for the outbox and in the receptionist's words.
import { MINUTE } from "~/domain/time";
import { type Failure, SendError } from "~/providers/post";

export interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
  rejectedErrors?: SmtpError[];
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

function explain(error: SmtpError, handedOver: boolean): [cause: string, Failure] {
  const { code, command, message, responseCode } = error;
  const permanent = isPermanent(error);
  const isolated = responseCode !== 421;
  if (isOverQuota(error)) return ["The mailbox has sent all it may today.", { retryAfterMs: 15 * MINUTE }];
  if (handedOver && !responseCode)
    return ["The mail server did not say whether it took this.", { unanswered: true, isolated }];
  if (/wrong version number|packet length too long/i.test(message))
    return ["This port does not start encrypted. In SMTP_URL, use smtp:// for port 587 and smtps:// for 465.", {}];
  if (/certificate/i.test(message))
    return ["The mail server's certificate cannot be trusted. Check its name in SMTP_URL.", {}];
  if (code === "ETLS") return ["The mail server offers no encryption, so the password was not sent.", {}];
  if (code === "EAUTH" || responseCode === 530)
    return ["The mail server refused the name or password in SMTP_URL. Gmail needs an app password.", { permanent }];
  if (command === "MAIL FROM" && permanent)
    return ["The mail server will not send from this address. Set MAIL_FROM.", { permanent }];
  if (command === "RCPT TO")
    return [
      permanent ? "The address was refused. It may be mistyped." : "That mailbox cannot take mail just now.",
      { permanent, isolated },
    ];
  if (command === "DATA" && responseCode) return ["The mail server refused this message.", { permanent, isolated }];
  return [responseCode ? "The mail server is not taking mail." : "The mail server cannot be reached.", { permanent }];
}

/** `handedOver` says that the whole message had been sent when the error came. */
export function toSendError(error: SmtpError, handedOver: boolean): SendError {
  const { message, code = "No answer", responseCode } = error;
  const [cause, failure] = explain(error, handedOver);
  // OpenSSL's messages name its own source files.
  const detail = message.includes("SSL routines") ? "" : message;
  return new SendError(responseCode ? `SMTP ${responseCode}` : code, cause, detail, failure);
}
