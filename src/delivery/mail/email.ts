import type { Clinic } from "~/domain/clinic";
import { describeRequest } from "~/domain/describe";
import type { Language } from "~/domain/language";
import { spacedPhone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import { asBooked } from "~/domain/stored-request";
import type { Wording } from "~/i18n/wording";

export interface Link {
  label: string;
  href: string;
}

/** A mail's content, from which its HTML and text parts are both made. */
export interface Email {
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
  /** A post to this address stops such mail. */
  unsubscribe?: string;
  calendar?: { method: string; filename: string; content: string };
}

/** Such as "Wednesday 10 March 2027, 6 PM": the booked time once there is one, and until then that asked for. */
export function whenAndWhere(request: StoredRequest, wording: Wording): { when: string; branch: string } {
  const { date, time, branch } = describeRequest(asBooked(request), wording);
  return { when: [date, time].filter(Boolean).join(", "), branch };
}

export function signature({ name, phone }: Clinic): string {
  return `${name} · ${spacedPhone(phone)}`;
}

export function emailText({ flag, heading, paragraphs, lines, links, notes, clinic }: Email): string {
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
