// What can happen to a request once it has arrived, and what each change means for the patient.

import type { Schedule } from "./clinic";
import type { MessageKind } from "./message";
import type { Status } from "./status";
import { ANSWER_WITHIN, answerDeadline, type StoredRequest, type Visit } from "./stored-request";
import { HOUR, type Instant, type IsoDate, instantAt } from "./time";
import { isByArrangement } from "./visit-times";

/** A patient can change a confirmed visit online until this long before it. */
export const CHANGE_NOTICE: number = 24 * HOUR;

/** Something that the patient did on their private page, which staff have yet to deal with. */
export type Flag = "asks-to-move" | "cancelled";

export interface DeskRequest extends StoredRequest {
  /** Rises with every change and note. A form posts the one it was made from. */
  version: number;
  /** Null until staff first answer, and for a request to which no answer was owed. */
  promiseKept: boolean | null;
  flag: Flag | null;
  flaggedAt: Instant | null;
}

/** Who a request is from: what staff can put right when it was mistyped. */
export type Details = Pick<StoredRequest, "name" | "phone" | "email" | "bookerName" | "bookerPhone">;

export type UnbookedStatus = Exclude<Status, "confirmed">;

/** What staff can do with one button. "restored" takes back attended or missed; "kept" refuses a move. */
export type PlainAction = UnbookedStatus | "restored" | "note" | "seen" | "kept" | "reminded";

export type Change =
  | { action: "confirmed" | "moved"; visit: Visit }
  | { action: PlainAction | "corrected" | "contact-corrected" | "cleared" | "patient-cancelled" }
  | { action: "patient-asked-to-move"; date: IsoDate };

export type Action = Change["action"];

export interface Changed {
  request: DeskRequest;
  /** The messages that the change calls for. */
  tell: MessageKind[];
}

const BOOKED: Status[] = ["confirmed", "attended", "missed"];

export function isBooked({ status }: Pick<StoredRequest, "status">): boolean {
  return BOOKED.includes(status);
}

export function isUnanswered({ status }: Pick<StoredRequest, "status">): boolean {
  return status === "new" || status === "no-answer";
}

export function startOf({ date, time }: Visit): Instant {
  return instantAt(date, time);
}

/** All that staff can do besides booking a time. Any status can be put right by another. */
export function possibleActions(request: DeskRequest): PlainAction[] {
  const { form, status, visit } = request;
  const statuses: UnbookedStatus[] =
    form === "contact" && !visit ? ["new", "answered"] : ["new", "declined", "cancelled"];
  if (visit) statuses.push("attended", "missed");
  const actions: PlainAction[] = statuses.filter((one) => one !== status);
  // Never on a booked visit, where an unanswered reminder call must not undo the booking.
  if (isUnanswered(request)) actions.push("no-answer");
  if (status === "attended" || status === "missed") actions.push("restored");
  if (status === "confirmed") actions.push("reminded");
  if (request.flag === "cancelled") actions.push("seen");
  if (request.flag === "asks-to-move" && status === "confirmed") actions.push("kept");
  return [...actions, "note"];
}

export function patientMay({ status, visit }: StoredRequest, now: Instant): "change" | "call" | "nothing" {
  if (isUnanswered({ status })) return "change";
  if (status !== "confirmed" || !visit || startOf(visit) <= now) return "nothing";
  return startOf(visit) - now >= CHANGE_NOTICE ? "change" : "call";
}

function answeredByStaff(before: DeskRequest, status: Status, now: Instant): DeskRequest {
  const owed = before.form !== "desk" && !before.suspectedSpam;
  const kept = before.promiseKept ?? (owed ? now - before.createdAt <= ANSWER_WITHIN : null);
  return { ...before, status, promiseKept: status === "new" ? null : kept, flag: null, flaggedAt: null, burst: null };
}

function withStatus(before: DeskRequest, status: Status, now: Instant): Changed {
  const request = answeredByStaff(before, status, now);
  if (isUnanswered(before) && isUnanswered(request)) {
    return { request: { ...request, flag: before.flag, flaggedAt: before.flaggedAt }, tell: [] };
  }
  // Attended and missed leave the booking, and the mail about it, as they are.
  if (isBooked(before) && isBooked(request)) return { request, tell: [] };
  return {
    request: { ...request, visit: isUnanswered(request) ? null : before.visit, revision: before.revision + 1 },
    tell: status === "cancelled" || status === "declined" ? [status] : [],
  };
}

function outcomeOf(before: DeskRequest, change: Change, schedule: Schedule, now: Instant): Changed {
  const revision = before.revision + 1;
  switch (change.action) {
    case "confirmed":
    case "moved": {
      const booked = { ...answeredByStaff(before, "confirmed", now), visit: change.visit, revision };
      const byArrangement = isByArrangement(schedule, change.visit);
      return { request: { ...booked, byArrangement, suspectedSpam: false }, tell: [change.action] };
    }
    case "patient-cancelled": {
      const waitedInVain = before.status === "new" && now - before.createdAt > ANSWER_WITHIN;
      const promiseKept = waitedInVain && !before.suspectedSpam ? false : before.promiseKept;
      return {
        request: { ...before, status: "cancelled", revision, promiseKept, flag: "cancelled", flaggedAt: now },
        tell: [change.action, "cancelled"],
      };
    }
    case "patient-asked-to-move": {
      const due = answerDeadline({ branch: null, date: change.date, time: null, window: null }, schedule, now);
      // Asking again never puts off an answer that is already owed.
      const answerBy = before.status === "new" || before.flag ? Math.min(before.answerBy, due) : due;
      return {
        request: { ...before, answerBy, flag: "asks-to-move", flaggedAt: before.flaggedAt ?? now },
        tell: [change.action],
      };
    }
    case "kept":
      return { request: { ...before, flag: null, flaggedAt: null }, tell: [change.action] };
    case "cleared":
      return { ...withStatus(before, isUnanswered(before) ? "declined" : before.status, now), tell: [] };
    case "seen":
      return { request: { ...before, flag: null, flaggedAt: null, burst: null }, tell: [] };
    case "note":
    case "corrected":
    case "contact-corrected":
    case "reminded":
      return { request: before, tell: [] };
    case "restored":
      // The patient may have been told meanwhile that it was cancelled.
      return { request: { ...answeredByStaff(before, "confirmed", now), revision }, tell: ["confirmed"] };
    default:
      return withStatus(before, change.action, now);
  }
}

export function applyChange(before: DeskRequest, change: Change, schedule: Schedule, now: Instant): Changed {
  return outcomeOf({ ...before, version: before.version + 1 }, change, schedule, now);
}
