// Confirming, moving, cancelling and every other change that staff make to a request.

import type { AppointmentTime } from "~/domain/appointment";
import { isSameTime } from "~/domain/appointment";
import type { BookedAppointment } from "~/domain/appointment-times";
import { needsMoving } from "~/domain/appointment-times";
import type { Change } from "~/domain/changes";
import { possibleActions } from "~/domain/changes";
import type { StoredRequest } from "~/domain/stored-request";
import type { HistoryEntry } from "~/store/history";
import { historyOf } from "~/store/history";
import type { Burst } from "~/store/inbox";
import { listBurst } from "~/store/inbox";
import { findRequest } from "~/store/requests";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { scheduleOf } from "./context";
import { recordChange, unseenClashes } from "./record-change";

export interface StaffChange {
  id: string;
  who: string;
  /** The version of the request that was on screen. */
  version: string;
  /** A time to book, or the name of another action. Null when the form could not be read. */
  wanted: AppointmentTime | string | null;
  note: string;
  /** The requests whose appointments staff have agreed to share the time with. */
  alongside: string[];
}

export type NotChanged =
  | { reason: "overtaken"; by: HistoryEntry }
  | { reason: "clash"; clashes: BookedAppointment[] }
  | { reason: "impossible" | "unmoved" };

function changeFor(context: ActionContext, request: StoredRequest, wanted: StaffChange["wanted"]): Change | null {
  if (wanted && typeof wanted === "object") {
    // Staff can keep a visit on a day that its branch has given up, if the office still keeps hours then.
    const isKept =
      isSameTime(wanted, request.appointment) && needsMoving(scheduleOf(context), request, context.clock());
    return { action: request.status === "confirmed" && !isKept ? "moved" : "confirmed", appointment: wanted };
  }
  const action = possibleActions(request).find((one) => one === wanted);
  return action ? { action } : null;
}

/** The same person's same post, again: a double tap, or a retry after a lost reply. */
function repeats(last: HistoryEntry, { who, note, wanted }: StaffChange): boolean {
  if (last.who !== who || last.note !== note || !wanted) return false;
  return typeof wanted === "object" ? isSameTime(wanted, last) : last.action === wanted;
}

function attempt(context: ActionContext, request: StoredRequest, asked: StaffChange): NotChanged | null {
  const change = changeFor(context, request, asked.wanted);
  const last = historyOf(context.db, request.id).at(-1);
  if (last && asked.version !== String(request.version)) {
    if (repeats(last, asked)) return null;
    // A note overwrites nothing, so it is always taken.
    if (change?.action !== "note") return { reason: "overtaken", by: last };
  }
  if (!change) return { reason: "impossible" };
  if (change.action === "moved" && isSameTime(change.appointment, request.appointment)) return { reason: "unmoved" };

  // A time that is taken back may have gone to someone else meanwhile.
  const taken = "appointment" in change ? change.appointment : change.action === "restored" && request.appointment;
  const clashes = taken ? unseenClashes(context, taken, [request.id, ...asked.alongside]) : [];
  if (clashes.length > 0) return { reason: "clash", clashes };
  recordChange(context, request, change, asked.who, asked.note);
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
