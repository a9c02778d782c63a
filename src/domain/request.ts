import type { DayWindow } from "./availability";
import type { Language } from "./language";
import type { Phone } from "./phone";
import type { Instant, IsoDate, Minutes } from "./time";

/** Exact time (A), for someone else (B) and quick (C). */
export type BookingForm = "exact" | "family" | "quick";
export type PublicForm = BookingForm | "contact";

export const LIMITS = { name: 200, email: 254, message: 5000, postBytes: 128 * 1024 } as const;

/** What someone asked of the clinic. Every form, and the desk, is a view of this. */
export interface PatientRequest {
  form: PublicForm | "desk";
  language: Language;
  /** The patient, or the sender of a message. */
  name: string;
  phone: Phone | null;
  email: string | null;
  /** Whoever asked on the patient's behalf. */
  bookerName: string | null;
  bookerPhone: Phone | null;
  /** Null is "no preference". */
  branch: string | null;
  date: IsoDate | null;
  time: Minutes | null;
  window: DayWindow | null;
  /** Option ids, never labels. */
  treatments: string[];
  /** The slug of the treatment page that the patient came from. */
  service: string | null;
  subject: string;
  message: string;
  urgent: boolean;
  suspectedSpam: boolean;
}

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

/** Equal for two sendings of the same answers, whatever their letter case or language. */
export function answersKey(request: PatientRequest): string {
  const { form, name, phone, email, bookerName, bookerPhone, branch, date, time, window, subject, message, urgent } =
    request;
  const treatments = [...request.treatments].sort();
  const answers = [
    form,
    name,
    phone,
    email,
    bookerName,
    bookerPhone,
    branch,
    date,
    time,
    window,
    treatments,
    subject,
    message,
    urgent,
  ];
  return JSON.stringify(answers).normalize().toLowerCase();
}
