// What the desk's devices are told. It shows on a locked screen, so it holds no name and no treatment.
import type { Schedule } from "./clinic";
import { phoneStatus } from "./clinic-status";
import type { MessageKind } from "./message";
import type { StoredRequest } from "./stored-request";
import { type Instant, instantAt, momentAt } from "./time";

export interface Alert {
  title: string;
  body: string;
  /** A newer alert replaces an older one with the same tag. */
  tag: string;
  silent: boolean;
  /** When the office closes, as a phone that was off may get this later. Null makes a sound at any hour. */
  silentFrom: Instant | null;
}

/** Null when nobody waits any more, or it is not for staff. */
function titleOf(kind: MessageKind, { status, flag, form, burst }: StoredRequest, isPain: boolean): string | null {
  if (kind === "patient-cancelled") return flag === "cancelled" ? "A patient has cancelled" : null;
  if (kind === "patient-asked-to-move") return flag === "asks-to-move" ? "A patient asks for another time" : null;
  if (kind === "move-deadline") return flag === "asks-to-move" ? "An answer is due soon" : null;
  if (status !== "new") return null;
  if (kind === "deadline") return isPain ? "A patient in pain is still waiting" : "An answer is due soon";
  if (kind !== "request") return null;
  if (burst) return "Many requests from one address";
  return isPain ? "A patient is in pain" : form === "contact" ? "New message" : "New request";
}

export function alertFor(kind: MessageKind, request: StoredRequest, schedule: Schedule, now: Instant): Alert | null {
  const isPain = request.urgent && !request.suspectedSpam && (kind === "request" || kind === "deadline");
  const title = titleOf(kind, request, isPain);
  if (!title) return null;
  const office = phoneStatus(schedule, now);
  return {
    title,
    body: "Tap to open the inbox.",
    tag: title,
    silent: !isPain && !office.open,
    silentFrom: !isPain && office.open ? instantAt(momentAt(now).date, office.until) : null,
  };
}

export const TEST_ALERT: Alert = {
  title: "Test alert",
  body: "Alerts reach this device.",
  tag: "test",
  silent: false,
  silentFrom: null,
};
