import { parsePhone, telLink } from "~/domain/phone";

/** Whether a link may lead here at all. That its page exists is checked when the article is saved. */
export function isLinkTarget(address: string | null): boolean {
  return /^(https?:\/\/\S|www\.\S|mailto:\S|tel:\S|\/(?![/\\])|#\S)/i.test(address ?? "");
}

/** Takes a web address, an e-mail address or a phone number as people write them. Null for anything else. */
export function linkTargetOf(typed: string): string | null {
  const address = typed.trim();
  const reading = /^[\p{Nd}\s()+-]+$/u.test(address) ? parsePhone(address) : null;
  if (reading) return "phone" in reading ? telLink(reading.phone) : null;
  if (/\s/.test(address)) return null;
  if (/^[^@:/]+@[^@:/]+\.\p{L}{2,}$/u.test(address)) return `mailto:${address}`;
  if (/^([\p{L}\p{M}\d-]+\.)+[\p{L}\p{M}]{2,}([/?#]|$)/u.test(address)) return `https://${address}`;
  // A phone's keyboard starts with a capital.
  return isLinkTarget(address) ? address.replace(/^\w+:/, (scheme) => scheme.toLowerCase()) : null;
}
