import type { RequestText } from "~/domain/describe";
import { type Phone, phoneDigits } from "~/domain/phone";
import type { PatientRequest } from "~/domain/request";
import type { Words } from "~/words/en";

/** Opens a draft. WhatsApp sends nothing until the visitor presses send. */
export function whatsappLink(phone: Phone, text: string = ""): string {
  // Half an emoji would make encodeURIComponent throw.
  return `https://wa.me/${phoneDigits(phone)}${text && `?text=${encodeURIComponent(text.toWellFormed())}`}`;
}

/** The labelled lines of a request that are not empty, for a receipt or a message. */
export function requestLines(
  request: PatientRequest,
  text: RequestText,
  id: string | null,
  words: Words,
): [string, string][] {
  const { fields, receipt } = words;
  const lines: [string, string | null][] = [
    [receipt.id, id],
    [request.form === "contact" ? fields.fullName : receipt.patient, request.name],
    [fields.phone, request.phone],
    [fields.date, text.date],
    [fields.time, text.time],
    [fields.branch, text.branch],
    [fields.treatment, text.treatments],
    [receipt.bookedBy, request.bookerName && `${request.bookerName}, ${request.bookerPhone}`],
    [fields.subject, request.subject],
    [fields.message, [request.urgent ? `${fields.patientUrgent}.` : "", request.message].join(" ").trim()],
  ];
  return lines.filter((line): line is [string, string] => Boolean(line[1]));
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
