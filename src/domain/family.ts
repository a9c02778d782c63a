// A family's visits. The first request has the mail and the link, and its party is the companions' own requests.
import { startOf } from "./appointment";
import type { StoredRequest } from "./stored-request";
import type { Instant } from "./time";

export function isComing({ status, appointment }: StoredRequest, now: Instant): boolean {
  return status === "confirmed" && appointment !== null && startOf(appointment) > now;
}

/** The first person's visit is called off, but someone else's is not. */
export function othersStand({ status }: StoredRequest, party: StoredRequest[], now: Instant): boolean {
  return (status === "cancelled" || status === "declined") && party.some((one) => isComing(one, now));
}
