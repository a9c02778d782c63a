import type { Visit } from "~/domain/stored-request";
import { type BookedVisit, visitsWithin } from "~/domain/visit-times";
import type { Call } from "./call";
import { bookedOn } from "./cards";

export const OVERBOOKED = "Not saved yet: someone else is booked at that time. Choose another, or book it anyway.";

/** Call inside write(). A form lists the clashes that it showed, so only one that staff have not seen stops it. */
export function unseenClashes(call: Call, requestId: string, visit: Visit): BookedVisit[] {
  const seen = [requestId, ...call.answers.all("alongside")];
  return visitsWithin(call.clinic.slotMinutes, visit, bookedOn(call, visit.date)).filter(
    ({ id }) => !seen.includes(id),
  );
}
