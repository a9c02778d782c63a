import type { Clinic } from "~/domain/clinic";
import { describeRequest, type RequestText, type Vocabulary } from "~/domain/describe";
import type { Language } from "~/domain/language";
import { spacedPhone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";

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
}

/** The booked time and place once there is one, and until then those asked for. */
export function describeVisit(request: StoredRequest, vocabulary: Vocabulary): RequestText & { when: string } {
  const text = describeRequest({ ...request, ...request.visit }, vocabulary);
  return { ...text, when: [text.date, text.time].filter(Boolean).join(", ") };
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
