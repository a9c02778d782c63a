// Steps that several actions share. Each runs inside the action's transaction.

import { isStale } from "~/delivery/stale";
import { isSameTime, timeOf } from "~/domain/appointment";
import { needsMoving } from "~/domain/appointment-times";
import type { Change } from "~/domain/changes";
import { applyChange, PREFERENCES } from "~/domain/changes";
import { isStated, type Placed } from "~/domain/diary";
import { isForPatient } from "~/domain/message";
import { blankRequest } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { deleteAppointment, saveAppointment } from "~/store/appointments";
import type { Database } from "~/store/database";
import { addHistory, historyOf } from "~/store/history";
import { dropFailed, forgetMessages, messagesAbout } from "~/store/outbox";
import { addRequest, findRequest, saveRequestState } from "~/store/requests";
import { companionsOf } from "./companions";
import type { ActionContext } from "./context";
import { scheduleOf } from "./context";
import { followChange } from "./follow-ups";
import { dropIfBlank, patientToBook } from "./patient-links";
import type { PlannedVisit } from "./plan-booking";

/** Further asks show only at the desk until staff answer, so a private link cannot flood their mail. */
const ASKS_MAILED = 2;

function hasAskedOften(db: Database, { id }: StoredRequest): boolean {
  const changes = historyOf(db, id).filter(({ action }) => !PREFERENCES.some((one) => one === action));
  const latest = changes.slice(-ASKS_MAILED - 1);
  return latest.length > ASKS_MAILED && latest.every(({ action }) => action === "patient-asked-to-move");
}

/** Saves a change with its appointment, its entry in the history and its mail. A `who` of null is the patient. */
export function recordChange(
  context: ActionContext,
  before: StoredRequest,
  change: Change,
  who: string | null,
  note: string,
  patientId: number | undefined = before.appointment?.patientId,
): StoredRequest {
  const { db, delivery, clock } = context;
  const at = clock();
  const changed = applyChange(before, change, scheduleOf(context), at);
  const { booked, tell } = changed;
  saveRequestState(db, changed.request);
  const appointment = booked && saveAppointment(db, before.id, patientId ?? patientToBook(db, before), booked);
  const takenBack = appointment ? null : before.appointment;
  if (takenBack) deleteAppointment(db, takenBack.id);

  const request = { ...changed.request, appointment };
  const when =
    "appointment" in change
      ? timeOf(change.appointment)
      : "date" in change
        ? { date: change.date, time: "time" in change ? change.time : null }
        : {};
  addHistory(db, {
    requestId: request.id,
    appointmentId: appointment?.id,
    patientId: takenBack?.patientId,
    at,
    who,
    action: change.action,
    note,
    ...when,
  });
  followChange(context, before, request, change);
  if (takenBack) dropIfBlank(db, takenBack.patientId);
  // These leave the revision as it was, yet a second one must be mailed too.
  if (change.action === "kept" || (change.action === "patient-asked-to-move" && !hasAskedOften(db, request)))
    forgetMessages(db, request.id, [change.action, "move-deadline"]);
  for (const { id, kind, revision, state } of messagesAbout(db, request.id)) {
    // Trying it again could no longer help.
    if (state === "failed" && isStale(kind, revision, request, at)) dropFailed(db, id);
  }
  for (const kind of tell) delivery.queue(request, kind, who !== null);
  if (tell.some(isForPatient)) {
    if (request.party) tellFamily(context, request.party, who !== null);
    else forgetFamilyMail(db, request.id);
  }
  return request;
}

/** A companion has no address, so a change to her visit is mailed through the request that named her. */
function tellFamily({ db, delivery }: ActionContext, leadId: string, byStaff: boolean): void {
  const lead = findRequest(db, "id", leadId);
  if (!lead) return;
  forgetFamilyMail(db, leadId);
  delivery.queue(lead, "family-changed", byStaff);
}

/** A newer mail to the first person lists everyone, so the family gets just that one. */
function forgetFamilyMail(db: Database, leadId: string): void {
  forgetMessages(db, leadId, ["family-changed"]);
}

/** Books each person of a plan. The first is `lead`, and the others get a request of their own if they have none. */
export function recordBooking(
  context: ActionContext,
  lead: StoredRequest,
  plan: PlannedVisit[],
  who: string,
  note: string,
  patientId?: number,
): void {
  const { db, clock, site } = context;
  const keepsLengths = isStated(site().byLanguage.en.diary);
  let isLeadTold = false;
  for (const [index, visit] of plan.entries()) {
    const { name, treatments, dentist, off } = visit;
    const companion = { ...blankRequest("desk", lead.language), name, treatments, ...timeOf(visit), party: lead.id };
    const phone = lead.bookerPhone ?? lead.phone;
    const request = index === 0 ? lead : (visit.request ?? addRequest(db, { ...companion, phone }, "", clock()));
    const isUsual = !keepsLengths && visit.minutes === scheduleOf(context).slotMinutes;
    const appointment = { ...timeOf(visit), minutes: isUsual ? null : visit.minutes, dentist, despite: off };
    const action = bookingAction(context, request, visit);
    if (index === 0) isLeadTold = action === "confirmed" || action === "moved";
    if (action)
      recordChange(
        context,
        request,
        { action, appointment },
        who,
        index === 0 ? note : "",
        index === 0 ? patientId : undefined,
      );
  }
  if (isLeadTold) forgetFamilyMail(db, lead.id);
}

/** Null when the visit already stands just so. */
export function bookingAction(
  context: ActionContext,
  request: StoredRequest,
  visit: Placed,
): "confirmed" | "moved" | "rearranged" | null {
  const { appointment } = request;
  const schedule = scheduleOf(context);
  if (request.status !== "confirmed" || !appointment) return "confirmed";
  if (!isSameTime(visit, appointment)) return "moved";
  // Staff can keep a visit at a time that its branch has given up.
  if (needsMoving(schedule, request, context.clock())) return "confirmed";
  const isSame =
    (appointment.minutes ?? schedule.slotMinutes) === visit.minutes && appointment.dentist === visit.dentist;
  return isSame && visit.off.every((reason) => appointment.despite.includes(reason)) ? null : "rearranged";
}

/** Call before the change to `lead` itself. The family is told through that request. */
export function cancelCompanions(context: ActionContext, lead: StoredRequest, who: string | null): void {
  for (const { request } of companionsOf(context, lead))
    if (request?.status === "confirmed") recordChange(context, request, { action: "cancelled-with-family" }, who, "");
}
