export const CHANNELS = ["smtp", "formspree", "emailjs"] as const;
export type Channel = (typeof CHANNELS)[number];

export const STAFF_KINDS = ["request", "deadline", "patient-cancelled", "patient-asked-to-move"] as const;
export const PATIENT_KINDS = [
  "received",
  "confirmed",
  "moved",
  "kept",
  "cancelled",
  "declined",
  "reminder",
  "family-changed",
] as const;

export type StaffKind = (typeof STAFF_KINDS)[number];
export type PatientKind = (typeof PATIENT_KINDS)[number];
/** What a message about a request says, and so who gets it. */
export type MessageKind = StaffKind | PatientKind;

export function isForPatient(kind: MessageKind): kind is PatientKind {
  return PATIENT_KINDS.some((one) => one === kind);
}

/** Whether it tells the patient to come. */
export function isInvitation(kind: MessageKind): boolean {
  return kind === "confirmed" || kind === "moved" || kind === "kept" || kind === "reminder";
}
