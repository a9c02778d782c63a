import type { Instant } from "./time";

/** The booking forms: an exact time, a visit for someone else, and a quick request. */
export type BookingForm = "exact" | "family" | "quick";
export type PublicForm = BookingForm | "contact";

export const LIMITS = { name: 200, email: 254, message: 5000, companions: 7, postBytes: 128 * 1024 } as const;

// No 0, O, 1 or I: the ID gets read out over the phone.
const ID_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

export function newRequestId(now: Instant): string {
  const random = Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => ID_LETTERS[byte % ID_LETTERS.length]);
  return `DENT-${random.join("")}-${now.toString(36).toUpperCase()}`;
}

/** The form field whose random value shows that two posts come from one sender. */
export const KEY_FIELD = "key";

export function newFormKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");
}
