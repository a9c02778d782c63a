import { latinDigits } from "./parse";

/** The PIN code, written as 440002 or 440 002. It is the last such number, as a plot's may come before it. */
export function postalCodeIn(address: string): string | undefined {
  const codes = latinDigits(address).match(/\b[1-9]\d{2} ?\d{3}\b/g);
  return codes?.pop()?.replace(" ", "");
}
