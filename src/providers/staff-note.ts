import type { PatientRequest } from "~/domain/request-fields";

/** The visitor's message, led by the flags for which the providers' payloads have no field. */
export function staffNote({ suspectedSpam, urgent, message }: PatientRequest): string {
  return [suspectedSpam && "[Possible spam]", urgent && "[Urgent]", message].filter(Boolean).join(" ");
}
