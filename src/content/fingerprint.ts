import { hash } from "node:crypto";

/** The same however the text is wrapped or spaced. */
export function collapsed(text: string): string {
  return text.normalize().replace(/\s+/g, " ").trim();
}

export function fingerprint(text: string): string {
  return hash("sha256", collapsed(text), "hex").slice(0, 10);
}
