// What can happen to a request once it has arrived, and what each change means for the patient.

import type { AppointmentDetails, AppointmentTime } from "./appointment";
import { APPOINTMENT_STATUSES, startOf } from "./appointment";
import { isByArrangement } from "./appointment-times";
import type { Schedule } from "./clinic";
import type { MessageKind } from "./message";
import type { Status } from "./stored-request";
import { ANSWER_WITHIN, answerDeadline, isBooked, isUnanswered, type StoredRequest } from "./stored-request";
import { HOUR, type Instant, type IsoDate, type Minutes } from "./time";

/** A patient can change a confirmed visit online until this long before it. */
const CHANGE_NOTICE: number = 24 * HOUR;

export type UnbookedStatus = Exclude<Status, "confirmed">;

/** What staff can do with one button. "restored" takes back attended or missed; "kept" refuses a move. */
export type PlainAction = UnbookedStatus | "restored" | "note" | "seen" | "kept" | "reminded" | Preference;

/** What a patient says on her private page, or to staff. The visit itself stays as it is. */
export const PREFERENCES = ["coming", "wants-earlier", "not-earlier", "recall-agreed", "recall-stopped"] as const;
export type Preference = (typeof PREFERENCES)[number];

/** How each stands. Null where the page does not offer it. */
export interface Preferences {
  coming: boolean | null;
  earlier: boolean | null;
  recall: boolean | null;
}

/** What follows a visit that was attended. A check-up has the day on which it is due. */
export type NextStep = { action: "sitting-planned" | "nothing-planned" } | { action: "recall-planned"; date: IsoDate };

/** What staff do with an entry in the list to call. */
export const CALL_ACTIONS = ["contacted", "calls-stopped", "calls-resumed"] as const;
export type CallAction = (typeof CALL_ACTIONS)[number];

/** What is left out stays as it was. */
export type Arrangement = AppointmentTime & Partial<Pick<AppointmentDetails, "minutes" | "dentist" | "despite">>;

/** "rearranged" changes the dentist or the length. The time stands, so the patient is told nothing. */
export type Change =
  | { action: "confirmed" | "moved" | "rearranged"; appointment: Arrangement }
  | {
      action:
        | PlainAction
        | CallAction
        | "corrected"
        | "contact-corrected"
        | "cleared"
        | "patient-cancelled"
        | "cancelled-with-family";
    }
  | NextStep
  | { action: "patient-asked-to-move"; date: IsoDate; time?: Minutes | null };

/** "merged" is in a patient's own history only. */
export type Action = Change["action"] | "merged";

export interface Changed {
  request: StoredRequest;
  /** What is now booked, if anything. `request` still holds the appointment as it was. */
  booked: AppointmentDetails | null;
  /** The messages that the change calls for. */
  tell: MessageKind[];
}

/** `booked` is given only where the change books a time. */
type Outcome = Omit<Changed, "booked"> & { booked?: AppointmentDetails };

/** All that staff can do besides booking a time. Any status can be put right by another. */
export function possibleActions(request: StoredRequest): PlainAction[] {
  const { form, status, appointment } = request;
  const statuses: UnbookedStatus[] =
    form === "contact" && !appointment ? ["new", "answered"] : ["new", "declined", "cancelled"];
  if (appointment) statuses.push("attended", "missed");
  const actions: PlainAction[] = statuses.filter((one) => one !== status);
  // Never on a booked visit, where an unanswered reminder call must not undo the booking.
  if (isUnanswered(request)) actions.push("no-answer");
  if (status === "attended" || status === "missed") actions.push("restored");
  if (status === "confirmed") actions.push("reminded", request.wantsEarlier ? "not-earlier" : "wants-earlier");
  if (status === "confirmed" && !request.saidComing) actions.push("coming");
  if (appointment && request.email) actions.push("recall-agreed", "recall-stopped");
  if (request.flag === "cancelled") actions.push("seen");
  if (request.flag === "asks-to-move" && status === "confirmed") actions.push("kept");
  return [...actions, "note"];
}

export function patientMay({ status, appointment }: StoredRequest, now: Instant): "change" | "call" | "nothing" {
  if (isUnanswered({ status })) return "change";
  if (status !== "confirmed" || !appointment || startOf(appointment) <= now) return "nothing";
  return startOf(appointment) - now >= CHANGE_NOTICE ? "change" : "call";
}

function answeredByStaff(before: StoredRequest, status: Status, now: Instant): StoredRequest {
  const owed = before.form !== "desk" && !before.suspectedSpam;
  const kept = before.promiseKept ?? (owed ? now - before.createdAt <= ANSWER_WITHIN : null);
  return { ...before, status, promiseKept: status === "new" ? null : kept, flag: null, burst: null };
}

function withStatus(before: StoredRequest, status: Status, now: Instant): Outcome {
  const request = answeredByStaff(before, status, now);
  if (isUnanswered(before) && isUnanswered(request)) {
    return { request: { ...request, flag: before.flag }, tell: [] };
  }
  // Attended and missed leave the booking, and the mail about it, as they are.
  if (isBooked(before) && isBooked(request)) return { request, tell: [] };
  return {
    request: { ...request, revision: before.revision + 1 },
    tell: status === "cancelled" || status === "declined" ? [status] : [],
  };
}

function outcomeOf(before: StoredRequest, change: Change, schedule: Schedule, now: Instant): Outcome {
  const revision = before.revision + 1;
  switch (change.action) {
    case "confirmed":
    case "moved":
    case "rearranged": {
      const { minutes = null, dentist = null, treatments } = before.appointment ?? { treatments: before.treatments };
      const byArrangement = isByArrangement(schedule, change.appointment);
      const booked: AppointmentDetails = {
        minutes,
        dentist,
        despite: [],
        ...change.appointment,
        status: "confirmed",
        treatments,
        byArrangement,
      };
      if (change.action === "rearranged") return { request: before, booked, tell: [] };
      // Only a visit that the clinic has put off leaves her wanting an earlier one.
      const wantsEarlier =
        before.wantsEarlier && !before.flag && startOf(booked) >= startOf(before.appointment ?? booked);
      const request = { ...answeredByStaff(before, "confirmed", now), revision, suspectedSpam: false, wantsEarlier };
      return { request, booked, tell: [change.action] };
    }
    case "patient-cancelled": {
      const waitedInVain = before.status === "new" && now - before.createdAt > ANSWER_WITHIN;
      const promiseKept = waitedInVain && !before.suspectedSpam ? false : before.promiseKept;
      return {
        request: { ...before, status: "cancelled", revision, promiseKept, flag: "cancelled" },
        tell: [change.action, "cancelled"],
      };
    }
    case "patient-asked-to-move": {
      const due = answerDeadline(
        { branch: null, date: change.date, time: change.time ?? null, window: null },
        schedule,
        now,
      );
      // Asking again never puts off an answer that is already owed.
      const answerBy = before.status === "new" || before.flag ? Math.min(before.answerBy, due) : due;
      return {
        request: { ...before, answerBy, flag: "asks-to-move", saidComing: false },
        tell: [change.action],
      };
    }
    case "kept":
      return { request: { ...before, flag: null }, tell: [change.action] };
    case "cleared":
      return { ...withStatus(before, isUnanswered(before) ? "declined" : before.status, now), tell: [] };
    case "cancelled-with-family":
      return withStatus(before, "cancelled", now);
    case "seen":
      return { request: { ...before, flag: null, burst: null }, tell: [] };
    case "coming":
      return { request: { ...before, saidComing: true }, tell: [] };
    case "wants-earlier":
    case "not-earlier":
      return { request: { ...before, wantsEarlier: change.action === "wants-earlier" }, tell: [] };
    case "recall-agreed":
    case "recall-stopped":
    case "sitting-planned":
    case "recall-planned":
    case "nothing-planned":
    case "contacted":
    case "calls-stopped":
    case "calls-resumed":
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

export function applyChange(before: StoredRequest, change: Change, schedule: Schedule, now: Instant): Changed {
  const {
    request,
    booked = before.appointment,
    tell,
  } = outcomeOf({ ...before, version: before.version + 1 }, change, schedule, now);
  const status = APPOINTMENT_STATUSES.find((one) => one === request.status) ?? "cancelled";
  const isConfirmed = status === "confirmed";
  return {
    request: {
      ...request,
      saidComing: request.saidComing && isConfirmed && request.revision === before.revision,
      wantsEarlier: request.wantsEarlier && isConfirmed,
    },
    booked: booked && !isUnanswered(request) ? { ...booked, status } : null,
    tell,
  };
}
