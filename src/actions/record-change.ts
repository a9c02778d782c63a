// Steps that several actions share. Each runs inside the action's transaction.

import { isDeepStrictEqual } from "node:util";
import { isStale } from "~/delivery/stale";
import type { AppointmentTime } from "~/domain/appointment";
import type { BookedAppointment } from "~/domain/appointment-times";
import { appointmentsWithin } from "~/domain/appointment-times";
import type { Change } from "~/domain/changes";
import { applyChange } from "~/domain/changes";
import { contactDetailsOf } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import { bookedOn, deleteAppointment, listBookedFor, saveAppointment } from "~/store/appointments";
import type { Database } from "~/store/database";
import { addHistory, historyOf } from "~/store/history";
import { dropFailed, forgetMessages, messagesAbout } from "~/store/outbox";
import { deletePatient, findOrAddPatient, findPatient, savePatientDetails } from "~/store/patients";
import { saveRequestState } from "~/store/requests";
import type { ActionContext } from "./context";
import { scheduleOf } from "./context";

/** Further asks show only at the desk until staff answer, so a private link cannot flood their mail. */
const ASKS_MAILED = 2;

function hasAskedOften(db: Database, { id }: StoredRequest): boolean {
  const latest = historyOf(db, id).slice(-ASKS_MAILED - 1);
  return latest.length > ASKS_MAILED && latest.every(({ action }) => action === "patient-asked-to-move");
}

/** Saves a change with its appointment, its entry in the history and its mail. A `who` of null is the patient. */
export function recordChange(
  context: ActionContext,
  before: StoredRequest,
  change: Change,
  who: string | null,
  note: string,
): StoredRequest {
  const { db, delivery, clock } = context;
  const at = clock();
  const changed = applyChange(before, change, scheduleOf(context), at);
  const { booked, tell } = changed;
  saveRequestState(db, changed.request);
  const appointment =
    booked && saveAppointment(db, before.id, before.appointment?.patientId ?? findOrAddPatient(db, before), booked);
  if (before.appointment && !appointment) {
    deleteAppointment(db, before.appointment.id);
    detachPatient(db, before);
  }

  const request = { ...changed.request, appointment };
  const when = "appointment" in change ? change.appointment : { date: "date" in change ? change.date : null };
  addHistory(db, {
    requestId: request.id,
    appointmentId: appointment?.id,
    at,
    who,
    action: change.action,
    note,
    ...when,
  });
  // These leave the revision as it was, yet a second one must be mailed too.
  if (change.action === "kept" || (change.action === "patient-asked-to-move" && !hasAskedOften(db, request)))
    forgetMessages(db, request.id, [change.action]);
  for (const { id, kind, revision, state } of messagesAbout(db, request.id)) {
    // Trying it again could no longer help.
    if (state === "failed" && isStale(kind, revision, request, at)) dropFailed(db, id);
  }
  for (const kind of tell) delivery.queue(request, kind, who !== null);
  return request;
}

/** Call once a request has lost its appointment. Removes its details from the patient, and deletes a patient with no appointment left. */
export function detachPatient(db: Database, lost: StoredRequest): void {
  const patient = lost.appointment && findPatient(db, lost.appointment.patientId);
  if (!patient) return;
  const [latest] = listBookedFor(db, patient.id);
  if (!latest) deletePatient(db, patient.id);
  else if (isDeepStrictEqual(contactDetailsOf(patient), contactDetailsOf(lost)))
    savePatientDetails(db, patient.id, latest);
}

/** A form lists the clashes that it showed, so only those that staff have not seen stop a booking. */
export function unseenClashes(
  context: ActionContext,
  appointment: AppointmentTime,
  seen: string[],
): BookedAppointment[] {
  const clashes = appointmentsWithin(
    scheduleOf(context).slotMinutes,
    appointment,
    bookedOn(context.db, appointment.date),
  );
  return clashes.filter(({ id }) => !seen.includes(id));
}
