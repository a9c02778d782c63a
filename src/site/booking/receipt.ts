import type { PatientRequest } from "~/domain/request-fields";
import type { Wording } from "~/i18n/wording";
import { requestLines } from "~/i18n/wording";
import { whatsappLink, whatsappText } from "~/providers/whatsapp";

/** An exported site keeps the receipt in the tab's storage, under this name, for the thank-you page. */
export const RECEIPT_KEY = "receipt";

export interface Receipt {
  id: string;
  heading: string;
  /** How the request stands. */
  text: string;
  lines: [string, string][];
  whatsapp: { label: string; href: string }[];
  /** The patient's private page. An exported site has none. */
  privatePath: string | null;
}

function inWords(
  request: PatientRequest,
  id: string | null,
  wording: Wording,
): { lines: [string, string][]; message: string } {
  const { clinic, words } = wording;
  const lines = requestLines(id ? { ...request, id } : request, "sender", wording);
  return { lines, message: whatsappText(request, lines, clinic.name, words) };
}

/** A WhatsApp draft to the clinic, for a request that could not be sent. */
export function unsentDraft(request: PatientRequest, wording: Wording): string {
  return whatsappLink(wording.clinic.whatsapp, inWords(request, null, wording).message);
}

export function buildReceipt(
  request: PatientRequest,
  id: string,
  privatePath: string | null,
  wording: Wording,
): Receipt {
  const { heading, notConfirmed, toClinic, toPatient, toSelf } = wording.words.receipt;
  const { lines, message } = inWords(request, id, wording);
  const sender = request.bookerPhone ?? request.phone;
  const recipients: [string, string | null][] = [
    [toClinic, wording.clinic.whatsapp],
    [toPatient, request.phone === sender ? null : request.phone],
    [toSelf, sender],
  ];
  const offersWhatsapp = request.form === "family" || request.form === "quick";
  const whatsapp = recipients.flatMap(([label, phone]) =>
    offersWhatsapp && phone ? [{ label, href: whatsappLink(phone, message) }] : [],
  );
  return { id, heading, text: notConfirmed, lines, whatsapp, privatePath };
}
