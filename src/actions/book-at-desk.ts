import { isSameTime } from "~/domain/appointment";
import type { PatientRequest } from "~/domain/request-fields";
import { historyOf } from "~/store/history";
import { findPatient } from "~/store/patients";
import { addRequest, findRetried } from "~/store/requests";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { type Booking, hasUnseenWarning, planBooking } from "./plan-booking";
import { bookingAction, recordBooking, recordChange } from "./record-change";

export interface DeskBooking {
  /** What the caller asked for. It gives the appointment an ID and a private link. */
  request: PatientRequest;
  appointment: Booking;
  /** The form's random key. */
  key: string;
  who: string;
  note: string;
  alongside: string[];
}

/** Books a caller or a walk-in. Resolves to the request's ID, or to null if there is a warning that staff have not seen. */
export function bookAtDesk(context: ActionContext, booking: DeskBooking): Promise<string | null> {
  const { db, clock } = context;
  const { request, appointment, key, who, note, alongside } = booking;
  return write(db, () => {
    // A double tap or a retry, for as long as the first booking stands at that time.
    const earlier = findRetried(db, request, key, clock());
    const first = earlier && isSameTime(appointment, earlier.appointment) ? earlier : null;
    const dentist = appointment.dentist ?? first?.appointment?.dentist;
    const plan = planBooking(context, first ?? request, first ? { ...appointment, dentist } : appointment);
    if (first && plan.every((visit) => visit.request && !bookingAction(context, visit.request, visit))) {
      const isNewNote = note && !historyOf(db, first.id).some((entry) => entry.note === note);
      if (isNewNote) recordChange(context, first, { action: "note" }, who, note);
      return first.id;
    }
    if (hasUnseenWarning(plan, alongside)) return null;
    const added = first ?? addRequest(db, request, key, clock());
    recordBooking(context, added, plan, who, note, findPatient(db, appointment.patientId ?? 0)?.id);
    return added.id;
  });
}
