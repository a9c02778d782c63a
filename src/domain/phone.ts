import { latinDigits } from "./parse";

/** "+91-9000000001" for India; a plus and digits for anywhere else. */
export type Phone = string;

export type PhoneReading = { phone: Phone } | { problem: "short" | "long" | "unreadable" };

export function isIndian(phone: Phone): boolean {
  return phone.startsWith("+91-");
}

/** Never cuts digits off: a prefix goes only when exactly ten digits follow it. */
export function parsePhone(text: string): PhoneReading {
  // Numbers pasted from a phone's contacts carry invisible direction marks (Cf).
  const compact = latinDigits(text).replace(/[\s().\p{Pd}\p{Cf}]/gu, "");
  if (!/^\+?\d+$/.test(compact)) return { problem: "unreadable" };

  const national = /^(?:(?:\+|00)910?|0?910?|0)?([1-9]\d{9})$/.exec(compact)?.[1];
  if (national) return { phone: `+91-${national}` };

  const foreign = /^\+(?!91)[1-9]\d{7,14}$/.test(compact);
  if (foreign) return { phone: compact };

  return { problem: compact.replace(/^(\+91|0091|0)/, "").length > 10 ? "long" : "short" };
}

export function phoneDigits(phone: Phone): string {
  return phone.replace(/\D/g, "");
}

export function telLink(phone: Phone): string {
  return `tel:+${phoneDigits(phone)}`;
}

/** "+91 90000 00001": easier to read aloud than the stored form. */
export function spacedPhone(phone: Phone): string {
  return phone.replace(/^\+91-(\d{5})(\d{5})$/, "+91 $1 $2");
}
