/** "answered" closes a contact message; the others follow a visit. */
export const STATUSES = [
  "new",
  "no-answer",
  "confirmed",
  "declined",
  "cancelled",
  "attended",
  "missed",
  "answered",
] as const;
export type Status = (typeof STATUSES)[number];

/** Something is still to come: an answer, or the visit itself. */
export const OPEN_STATUSES: Status[] = ["new", "no-answer", "confirmed"];
