// Which patient a request belongs to, as it is booked, taken back and erased. Each runs inside a transaction.
import { CONTACT_FIELDS, type ContactDetails } from "~/domain/patient";
import type { StoredRequest } from "~/domain/stored-request";
import { listBookedFor } from "~/store/appointments";
import type { Database } from "~/store/database";
import { patientHistory } from "~/store/history";
import {
  deletePatient,
  findOrAddPatient,
  findPatient,
  listRequestsOf,
  patientOf,
  savePatientDetails,
  unlinkRequest,
} from "~/store/patients";
import type { ActionContext } from "./context";
import { refreshFollowUps } from "./follow-ups";

/** A booking that was taken back returns to the same patient, whatever name or number she now goes by. */
export function patientToBook(db: Database, request: StoredRequest): number {
  const former = patientOf(db, request);
  if (!former) return findOrAddPatient(db, request);
  unlinkRequest(db, request.id);
  return former.id;
}

/** A patient with no appointment is kept only for what staff have written about her. */
export function dropIfBlank(db: Database, id: number): void {
  if (listBookedFor(db, id).length === 0 && patientHistory(db, id).length === 0) deletePatient(db, id);
}

/** Call once a request is no longer hers. Takes away the details that only it gave her, and a patient with no request left. */
export function detachPatient(context: ActionContext, id: number, lost: ContactDetails): void {
  const { db } = context;
  const patient = findPatient(db, id);
  if (!patient) return;
  const hers = listRequestsOf(db, id);
  const [latest] = hers;
  if (!latest) {
    deletePatient(db, id);
    return;
  }
  const gone = CONTACT_FIELDS.filter(
    (field) => patient[field] === lost[field] && hers.every((one) => one[field] !== lost[field]),
  );
  savePatientDetails(db, id, { ...patient, ...Object.fromEntries(gone.map((field) => [field, latest[field]])) });
  refreshFollowUps(context, id);
}
