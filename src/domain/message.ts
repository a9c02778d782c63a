export const CHANNELS = ["smtp", "formspree", "emailjs", "push"] as const;
export type Channel = (typeof CHANNELS)[number];
export type MailChannel = Exclude<Channel, "push">;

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
  "recall",
] as const;

export type StaffKind = (typeof STAFF_KINDS)[number];
export type PatientKind = (typeof PATIENT_KINDS)[number];
/** What a message about a request says, and so who gets it. "move-deadline" is only ever an alert. */
export type MessageKind = StaffKind | PatientKind | "move-deadline";

export function isForPatient(kind: MessageKind): kind is PatientKind {
  return PATIENT_KINDS.some((one) => one === kind);
}

/** Whether it tells the patient to come. */
export function isInvitation(kind: MessageKind): boolean {
  return kind === "confirmed" || kind === "moved" || kind === "kept" || kind === "reminder";
}
