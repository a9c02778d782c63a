import type { Language } from "./language";
import type { Phone } from "./phone";
import type { PatientRequest } from "./request-fields";

export const CONTACT_FIELDS = ["name", "phone", "email", "bookerName", "bookerPhone"] as const;

/** Who someone is and how to reach them. A request has its own, as anyone may have typed them. */
export type ContactDetails = Pick<PatientRequest, (typeof CONTACT_FIELDS)[number]>;

/** A person known to the desk. Only staff make or change one, and several can share a phone. */
export interface Patient extends ContactDetails {
  id: number;
  language: Language;
}

export function contactDetailsOf({ name, phone, email, bookerName, bookerPhone }: ContactDetails): ContactDetails {
  return { name, phone, email, bookerName, bookerPhone };
}

export function phonesOf(all: ContactDetails[]): Phone[] {
  return [...new Set(all.flatMap(({ phone, bookerPhone }) => [phone ?? [], bookerPhone ?? []].flat()))];
}
