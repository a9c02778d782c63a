// A request is a patient's through its appointment. Once that is taken back, the entry in its history names her.
import { and, desc, eq, inArray, isNotNull, isNull, like, or, type SQL, sql } from "drizzle-orm";
import type { ContactDetails, Patient } from "~/domain/patient";
import { contactDetailsOf } from "~/domain/patient";
import type { Phone } from "~/domain/phone";
import type { PatientRequest } from "~/domain/request-fields";
import type { StoredRequest } from "~/domain/stored-request";
import { listBookedFor } from "./appointments";
import type { Database } from "./database";
import { ownAppointment, selectRequests } from "./requests";
import { appointments, history, outbox, patients, requests } from "./schema";
import { matching } from "./search";

/** So that one regular patient does not crowd the others out. */
const VISITS_EACH = 20;
const MOST_ON_A_PHONE = 50;

export function findPatient(db: Database, id: number): Patient | null {
  return db.select().from(patients).where(eq(patients.id, id)).get() ?? null;
}

export function patientOf(db: Database, { id, appointment }: StoredRequest): Patient | null {
  const takenBack = and(eq(history.requestId, id), isNotNull(history.patientId));
  const patientId = (appointment ?? db.select().from(history).where(takenBack).get())?.patientId;
  return patientId ? findPatient(db, patientId) : null;
}

/** The booked ones newest first, then those whose booking was taken back. */
export function listRequestsOf(db: Database, patientId: number): StoredRequest[] {
  const named = db.select({ id: history.requestId }).from(history).where(eq(history.patientId, patientId));
  const takenBack = selectRequests(db, inArray(requests.id, named)).filter(({ appointment }) => !appointment);
  return [...listBookedFor(db, patientId), ...takenBack];
}

/** Call inside write(). The request's history stops naming a patient. */
export function unlinkRequest(db: Database, id: string): void {
  db.update(history).set({ patientId: null }).where(eq(history.requestId, id)).run();
}

/** A merged patient's other names and numbers are on her visits. */
export function findKnown(db: Database, name: string, phone: Phone): { id: number } | undefined {
  const own = and(eq(patients.phone, phone), sql`${patients.name} = ${name} collate nocase`);
  const onVisit = and(eq(requests.phone, phone), sql`${requests.name} = ${name} collate nocase`);
  return (
    db.select().from(patients).where(own).get() ??
    db
      .select({ id: appointments.patientId })
      .from(requests)
      .innerJoin(appointments, ownAppointment)
      .where(onVisit)
      .get()
  );
}

/** Call inside write(). Only the same name and number are the same person, whose details then stay as they are. */
export function findOrAddPatient(db: Database, request: PatientRequest): number {
  const { name, phone, language } = request;
  const known = phone && findKnown(db, name, phone);
  return (
    known ||
    db
      .insert(patients)
      .values({ ...contactDetailsOf(request), language })
      .returning()
      .get()
  ).id;
}

/** Call inside write(). */
export function savePatientDetails(db: Database, id: number, details: ContactDetails): void {
  db.update(patients).set(contactDetailsOf(details)).where(eq(patients.id, id)).run();
}

/** Call inside write(). Their appointments, notes and mail go with them. Requests keep their own history. */
export function deletePatient(db: Database, id: number): void {
  const ofRequests = and(eq(history.patientId, id), isNotNull(history.requestId));
  db.update(history).set({ patientId: null }).where(ofRequests).run();
  db.delete(patients).where(eq(patients.id, id)).run();
}

/** Call inside write(). Gives one patient's appointments, notes and mail to another. */
export function movePatientRows(db: Database, from: number, to: number): void {
  for (const table of [appointments, history, outbox])
    db.update(table).set({ patientId: to }).where(eq(table.patientId, from)).run();
}

/** How the note of a merge starts, so that the old number still leads to her. */
export function mergeLabel(id: number): string {
  return `Patient ${id}: `;
}

export function findMergedInto(db: Database, id: number): Patient | null {
  const merge = and(
    sql`${history.patientId} > 0`,
    eq(history.action, "merged"),
    like(history.note, `${mergeLabel(id)}%`),
  );
  return findPatient(db, db.select().from(history).where(merge).get()?.patientId ?? 0);
}

function namesPhone(phones: Phone[]): SQL | undefined {
  return or(inArray(requests.phone, phones), inArray(requests.bookerPhone, phones));
}

/** The requests that name one of these numbers, as the patient's or the booker's. Newest first. */
export function listRequestsOn(db: Database, phones: Phone[], limit?: number): StoredRequest[] {
  return selectRequests(db, namesPhone(phones), [desc(requests.createdAt)], limit);
}

/** Everyone with a visit on one of these numbers, oldest first. */
export function listPatientsOn(db: Database, phones: Phone[]): Patient[] {
  const booked = db.select({ id: appointments.patientId }).from(requests).innerJoin(appointments, ownAppointment);
  const onPhone = or(inArray(patients.id, booked.where(namesPhone(phones))), inArray(patients.phone, phones));
  return db.select().from(patients).where(onPhone).orderBy(patients.id).limit(MOST_ON_A_PHONE).all();
}

/** Requests with no appointment that have one of these addresses or exactly one of these names. It reads them all. */
export function listUnbookedWith(db: Database, names: string[], emails: string[]): StoredRequest[] {
  const same = or(
    inArray(sql`${requests.name} collate nocase`, names),
    inArray(sql`${requests.email} collate nocase`, emails),
  );
  return selectRequests(db, and(same, isNull(appointments.id)));
}

/** By any part of a name or number on one of their requests, the latest first. */
export function searchPatients(db: Database, query: string, most: number): Patient[] {
  const found = db.all<{ id: number }>(sql`
    select coalesce(
      (select patient_id from appointments where request_serial = request_search.rowid),
      (select patient_id from requests cross join history on request_id = requests.id
        where serial = request_search.rowid and +patient_id is not null)) as id
    from request_search
    where ${matching(query)} and id is not null order by request_search.rowid desc limit ${most * VISITS_EACH}`);
  return [...new Set(found.map(({ id }) => id))].slice(0, most).flatMap((id) => findPatient(db, id) ?? []);
}
