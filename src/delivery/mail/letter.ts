import type { Clinic } from "~/domain/clinic";
import { describeRequest } from "~/domain/describe";
import type { Language } from "~/domain/language";
import { spacedPhone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import { requestLines } from "~/providers/whatsapp";
import { mailCatalogues } from "~/words/mail/catalogues";
import type { Wording } from "~/words/wording";

export interface Link {
  label: string;
  href: string;
}

/** A mail's content, from which its HTML and text parts are both made. */
export interface Letter {
  language: Language;
  clinic: Clinic;
  subject: string;
  /** A warning above the heading, or empty. */
  flag: string;
  heading: string;
  paragraphs: string[];
  lines: [label: string, value: string][];
  /** The first is the main one. */
  links: Link[];
  notes: string[];
  calendar?: { method: string; filename: string; content: string };
}

export interface Summary {
  /** Such as "Wednesday 10 March 2027, 6 PM". */
  when: string;
  branch: string;
  lines: Letter["lines"];
}

/** Gives the booked time and place once there is one, and until then those asked for. */
export function summarise(request: StoredRequest, wording: Wording): Summary {
  const { words, language } = wording;
  const text = describeRequest({ ...request, ...request.visit }, wording);
  const time = request.visit ? mailCatalogues[language].bookedTime : words.fields.time;
  return {
    when: [text.date, text.time].filter(Boolean).join(", "),
    branch: text.branch,
    lines: requestLines(request, text, request.id, { ...words, fields: { ...words.fields, time } }),
  };
}

export function signature({ name, phone }: Clinic): string {
  return `${name} · ${spacedPhone(phone)}`;
}

export function letterText({ flag, heading, paragraphs, lines, links, notes, clinic }: Letter): string {
  const blocks = [
    flag,
    heading,
    ...paragraphs,
    lines.map(([label, value]) => `${label}: ${value}`).join("\n"),
    ...links.map(({ label, href }) => `${label}\n${href}`),
    ...notes,
    signature(clinic),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
