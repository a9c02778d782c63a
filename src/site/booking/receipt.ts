import { likelyEmail } from "~/domain/email-hint";
import { mailLink } from "~/domain/paths";
import { mayBeMobile, type Phone } from "~/domain/phone";
import type { PatientRequest } from "~/domain/request-fields";
import { MINUTE } from "~/domain/time";
import type { Wording } from "~/i18n/wording";
import { requestLines } from "~/i18n/wording";
import { whatsappLink, whatsappText } from "~/providers/whatsapp";

/** How long the browser that sent a form can see its receipt again. */
export const RECEIPT_LASTS: number = 30 * MINUTE;

export interface Receipt {
  id: string;
  heading: string;
  /** How the request stands. */
  text: string;
  /** False once staff have answered, or should have. */
  isWaiting: boolean;
  lines: [string, string][];
  /** Says that the e-mail address looks mistyped, or is empty. */
  emailWarning: string;
  whatsapp: { label: string; href: string }[];
  /** The patient's private page. An exported site has none. */
  privatePath: string | null;
}

function inWords(
  request: PatientRequest,
  id: string | null,
  wording: Wording,
  family?: string,
): { lines: [string, string][]; message: string } {
  const { clinic, words } = wording;
  const lines = requestLines(id ? { ...request, id } : request, "sender", wording, family);
  return { lines, message: whatsappText(request, lines, clinic.name, words) };
}

/** A WhatsApp draft to the clinic, or else an e-mail, for a request that could not be sent. */
export function unsentDraft(request: PatientRequest, wording: Wording): string {
  const { whatsapp, email } = wording.clinic;
  const { message } = inWords(request, null, wording);
  if (whatsapp) return whatsappLink(whatsapp, message);
  const [subject = "", ...lines] = message.toWellFormed().split("\n");
  return `${mailLink(email)}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(lines.join("\r\n"))}`;
}

export function buildReceipt(
  request: PatientRequest,
  id: string,
  privatePath: string | null,
  wording: Wording,
  family?: string,
): Receipt {
  const { heading, notConfirmed, toClinic, toPatient, toSelf } = wording.words.receipt;
  const { lines, message } = inWords(request, id, wording, family);
  const sender = request.bookerPhone ?? request.phone;
  const ifMobile = (phone: Phone | null): Phone | null => (phone && mayBeMobile(phone) ? phone : null);
  const recipients: [string, string | null][] = [
    [toClinic, wording.clinic.whatsapp],
    [toPatient, request.phone === sender ? null : ifMobile(request.phone)],
    [toSelf, ifMobile(sender)],
  ];
  const offersWhatsapp = request.form === "family" || request.form === "quick";
  const whatsapp = recipients.flatMap(([label, phone]) =>
    offersWhatsapp && phone ? [{ label, href: whatsappLink(phone, message) }] : [],
  );
  const meant = likelyEmail(request.email ?? "");
  const emailWarning = meant ? wording.words.receipt.emailMistyped(meant) : "";
  return { id, heading, text: notConfirmed, isWaiting: true, lines, emailWarning, whatsapp, privatePath };
}
