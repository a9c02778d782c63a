// Confirming, moving, cancelling and every other change that staff make to a request.

import { isSameTime, timeOf } from "~/domain/appointment";
import { type NextStep, possibleActions } from "~/domain/changes";
import type { Placed } from "~/domain/diary";
import { firstDue } from "~/domain/follow-up";
import type { StoredRequest } from "~/domain/stored-request";
import type { HistoryEntry } from "~/store/history";
import { historyOf } from "~/store/history";
import type { Burst } from "~/store/inbox";
import { listBurst } from "~/store/inbox";
import { findRequest } from "~/store/requests";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { type Booking, hasUnseenWarning, planBooking } from "./plan-booking";
import { bookingAction, cancelCompanions, recordBooking, recordChange } from "./record-change";
import { agreementsEndedBy, stopRecalls } from "./stop-recalls";

export interface StaffChange {
  id: string;
  who: string;
  /** The version of the request that was on screen. */
  version: string;
  /** A time to book, or the name of another action. Null when the form could not be read. */
  wanted: Booking | string | null;
  note: string;
  /** The warnings that staff have seen: requests that share the time, and hours that it is outside of. */
  alongside: string[];
  /** Calling it off calls off its companions' visits too. */
  together?: boolean;
  /** How long after the visit a check-up is due. */
  months?: number;
}

export type NotChanged =
  | { reason: "overtaken"; by: HistoryEntry }
  | { reason: "warning"; plan: Placed[] }
  | { reason: "impossible" | "unmoved" };

function nextStepOf({ wanted, months }: StaffChange, { appointment }: StoredRequest): NextStep | null {
  if (appointment?.status !== "attended") return null;
  if (wanted === "recall-planned") return { action: wanted, date: firstDue("recall", appointment.date, months) };
  return wanted === "sitting-planned" || wanted === "nothing-planned" ? { action: wanted } : null;
}

/** The same person's same post, again: a double tap, or a retry after a lost reply. */
function repeats(last: HistoryEntry, asked: StaffChange, request: StoredRequest): boolean {
  const { who, note, wanted } = asked;
  const { appointment } = request;
  if (last.who !== who || last.note !== note || !wanted) return false;
  const step = nextStepOf(asked, request);
  if (step?.action === "recall-planned") return last.action === wanted && last.date === step.date;
  if (typeof wanted !== "object") return last.action === wanted;
  const stands = (["dentist", "minutes"] as const).every(
    (name) => !wanted[name] || wanted[name] === appointment?.[name],
  );
  return isSameTime(wanted, last) && stands;
}

function book(context: ActionContext, request: StoredRequest, booking: Booking, asked: StaffChange): NotChanged | null {
  const plan = planBooking(context, request, booking);
  if (plan.every((visit) => visit.request && !bookingAction(context, visit.request, visit)))
    return { reason: "unmoved" };
  if (hasUnseenWarning(plan, asked.alongside)) return { reason: "warning", plan };
  recordBooking(context, request, plan, asked.who, asked.note);
  return null;
}

function attempt(context: ActionContext, request: StoredRequest, asked: StaffChange): NotChanged | null {
  const { wanted, who, note } = asked;
  const last = historyOf(context.db, request.id).at(-1);
  if (last && asked.version !== String(request.version)) {
    if (repeats(last, asked, request)) return null;
    // A note overwrites nothing, so it is always taken.
    if (wanted !== "note") return { reason: "overtaken", by: last };
  }
  if (wanted && typeof wanted === "object") return book(context, request, wanted, asked);
  const step = nextStepOf(asked, request);
  if (step) {
    recordChange(context, request, step, who, note);
    return null;
  }
  const action = possibleActions(request).find((one) => one === wanted);
  if (!action) return { reason: "impossible" };

  // A time that is taken back may have gone to someone else meanwhile.
  const taken =
    action === "restored" && request.appointment ? planBooking(context, request, timeOf(request.appointment)) : [];
  const plan = taken.map((visit) => ({ ...visit, off: [] }));
  if (hasUnseenWarning(plan, asked.alongside)) return { reason: "warning", plan };
  if (asked.together && ["cancelled", "declined"].includes(action)) cancelCompanions(context, request, who);
  const changed = recordChange(context, request, { action }, who, note);
  if (action === "recall-stopped") stopRecalls(context, agreementsEndedBy(context.db, changed, "staff"), who);
  return null;
}

/** Resolves to the request as it stood, and to why it was not changed if it was not. Null if there is no such request. */
export function changeByStaff(
  context: ActionContext,
  asked: StaffChange,
): Promise<{ request: StoredRequest; notChanged: NotChanged | null } | null> {
  return write(context.db, () => {
    const request = findRequest(context.db, "id", asked.id);
    return request && { request, notChanged: attempt(context, request, asked) };
  });
}

/** Declines, without mail, those of a burst that had arrived when staff saw it. */
export function clearBurst(context: ActionContext, burst: Pick<Burst, "id" | "upTo">, who: string): Promise<void> {
  return write(context.db, () => {
    for (const request of listBurst(context.db, burst)) recordChange(context, request, { action: "cleared" }, who, "");
  });
}
