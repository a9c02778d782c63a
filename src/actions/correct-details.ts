import type { Appointment } from "~/domain/appointment";
import type { ContactDetails } from "~/domain/patient";
import { CONTACT_FIELDS } from "~/domain/patient";
import { spacedPhone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import { isUnanswered } from "~/domain/stored-request";
import { listBookedFor, saveAppointment } from "~/store/appointments";
import type { HistoryEntry } from "~/store/history";
import { addHistory, historyOf } from "~/store/history";
import { forgetMessages } from "~/store/outbox";
import { findOrAddPatient, savePatientDetails } from "~/store/patients";
import { findRequest, saveContactDetails } from "~/store/requests";
import { write } from "~/store/write";
import type { ActionContext } from "./context";
import { detachPatient, recordChange } from "./record-change";

export interface Correction {
  id: string;
  who: string;
  /** The version of the request that was on screen. */
  version: number;
  details: ContactDetails;
}

const LABELS: Record<keyof ContactDetails, string> = {
  name: "Name",
  phone: "Phone",
  email: "E-mail",
  bookerName: "Booker's name",
  bookerPhone: "Booker's phone",
};

export function detailText(details: ContactDetails, field: keyof ContactDetails): string {
  const value = details[field] ?? "";
  return field === "phone" || field === "bookerPhone" ? spacedPhone(value) : value;
}

/** A patient with other appointments keeps her details, since this one may have been joined to her by the mistake. */
function correctPatient(
  { db, clock }: ActionContext,
  before: StoredRequest,
  details: ContactDetails,
  who: string,
  note: string,
): Appointment | null {
  const { id, appointment } = before;
  if (!appointment) return null;
  const { patientId } = appointment;
  if (listBookedFor(db, patientId).length === 1) {
    savePatientDetails(db, patientId, details);
    addHistory(db, { patientId, at: clock(), who, action: "corrected", note });
    return appointment;
  }
  const moved = saveAppointment(db, id, findOrAddPatient(db, { ...before, ...details }), appointment);
  detachPatient(db, before);
  return moved;
}

/** Puts right a mistyped name, number or address. Resolves to a colleague's correction, if one came first. */
export function correctDetails(
  context: ActionContext,
  { id, who, version, details }: Correction,
): Promise<HistoryEntry | null> {
  const { db, delivery } = context;
  return write(db, () => {
    const before = findRequest(db, "id", id);
    const changed = CONTACT_FIELDS.filter((field) => details[field] !== before?.[field]);
    if (!before || changed.length === 0) return null;
    // Each version has one entry, so these are the entries that the form had not seen.
    const unseen = historyOf(db, id).slice(version);
    const rival = unseen.findLast(({ action }) => action === "corrected" || action === "contact-corrected");
    if (rival) return rival;

    const contacts = changed.filter((field) => field !== "name" && field !== "bookerName");
    // The private link may have gone to whoever owns the wrong number or address.
    const newLink = contacts.some((field) => before[field] !== null);
    const note = changed.map((field) => `${LABELS[field]} was ${detailText(before, field) || "blank"}`).join("\n");
    const saved = saveContactDetails(db, before, details, newLink);
    const action = contacts.length > 0 ? "contact-corrected" : "corrected";
    const request = recordChange(
      context,
      { ...saved, appointment: correctPatient(context, before, details, who, note) },
      { action },
      who,
      note,
    );

    const news = isUnanswered(request) ? "received" : request.status === "confirmed" && "confirmed";
    if (news && (newLink || changed.includes("email"))) {
      forgetMessages(db, id, ["received", "confirmed", "moved", "reminder"]);
      delivery.queue(request, news, true);
    }
    return null;
  });
}
