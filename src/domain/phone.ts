import { latinDigits } from "./parse";

/**
 * "+91-9000000001" for India; a plus and digits for anywhere else. The clinic's own landline or
 * toll-free number also has a dash between its groups, as in "+91-20-2500-0001".
 */
export type Phone = string;

export type PhoneReading = { phone: Phone } | { problem: "short" | "long" | "unreadable" };

// The 0 in "+44 (0)7700" is dialled only inside the country. A country's code has one digit, two, or else three.
const ONE_OR_TWO = "[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]";
/** Italy, San Marino, the Vatican, Ivory Coast, Benin, Gabon and Congo, whose numbers begin with a real 0. */
const KEEPS_ZERO = "39|37[89]|22[59]|24[12]";
const TRUNK_ZERO = new RegExp(`^(\\+(?!${KEEPS_ZERO})(?:${ONE_OR_TWO}|(?!${ONE_OR_TWO})\\d{3}))0`);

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

  const foreign = compact.replace(TRUNK_ZERO, "$1");
  if (/^\+(?!91)[1-9]\d{7,14}$/.test(foreign)) return { phone: foreign };

  return { problem: compact.replace(/^(\+91|0091|0)/, "").length > 10 ? "long" : "short" };
}

export function phoneDigits(phone: Phone): string {
  return phone.replace(/\D/g, "");
}

const TOLL_FREE = /^\+91-18[06]0-/;

/** False where the number is known to be a landline or toll-free. No Indian mobile starts with 1 to 5. */
export function mayBeMobile(phone: Phone): boolean {
  return !/^\+91-([1-5]|\d+-)/.test(phone);
}

export function telLink(phone: Phone): string {
  // A toll-free number does not connect with the country's code before it.
  return TOLL_FREE.test(phone) ? `tel:${phoneDigits(phone).slice(2)}` : `tel:+${phoneDigits(phone)}`;
}

/** "+91 90000 00001" or "020 2500 0001": easier to read aloud than the stored form. */
export function spacedPhone(phone: Phone): string {
  if (/^\+91-\d+-/.test(phone)) return phone.replace("+91-", TOLL_FREE.test(phone) ? "" : "0").replaceAll("-", " ");
  return phone.replace(/^\+91-(\d{5})(\d{5})$/, "+91 $1 $2");
}
