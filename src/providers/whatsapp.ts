import { type Phone, phoneDigits } from "~/domain/phone";
import type { PatientRequest } from "~/domain/request-fields";
import type { Words } from "~/i18n/en";

/** Opens a draft. WhatsApp sends nothing until the visitor presses send. */
export function whatsappLink(phone: Phone, text: string = ""): string {
  // Half an emoji would make encodeURIComponent throw.
  return `https://wa.me/${phoneDigits(phone)}${text && `?text=${encodeURIComponent(text.toWellFormed())}`}`;
}

export function whatsappText(
  request: PatientRequest,
  lines: [string, string][],
  clinicName: string,
  words: Words,
): string {
  const heading = request.form === "contact" ? words.receipt.whatsappMessage : words.receipt.whatsappRequest;
  return [heading(clinicName), ...lines.map(([label, value]) => `${label}: ${value}`)].join("\n");
}
