import { and, eq, sql } from "drizzle-orm";
import type { ContactDetails, Patient } from "~/domain/patient";
import { contactDetailsOf } from "~/domain/patient";
import type { PatientRequest } from "~/domain/request-fields";
import type { Database } from "./database";
import { patients } from "./schema";
import { matching } from "./search";

/** So that one regular patient does not crowd the others out. */
const VISITS_EACH = 20;

export function findPatient(db: Database, id: number): Patient | null {
  return db.select().from(patients).where(eq(patients.id, id)).get() ?? null;
}

/** Call inside write(). Only the same name and number are the same person, whose details then stay as they are. */
export function findOrAddPatient(db: Database, request: PatientRequest): number {
  const { name, phone, language } = request;
  const same = phone && and(eq(patients.phone, phone), sql`${patients.name} = ${name} collate nocase`);
  const known = same && db.select().from(patients).where(same).get();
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

/** Call inside write(). Their appointments, history and mail go with them. */
export function deletePatient(db: Database, id: number): void {
  db.delete(patients).where(eq(patients.id, id)).run();
}

/** By any part of a name or number on one of their bookings, the latest booked first. */
export function searchPatients(db: Database, query: string, most: number): Patient[] {
  const found = db.all<{ id: number }>(sql`
    select patient_id as id from request_search cross join appointments on request_serial = request_search.rowid
    where ${matching(query)} order by request_search.rowid desc limit ${most * VISITS_EACH}`);
  return [...new Set(found.map(({ id }) => id))].slice(0, most).flatMap((id) => findPatient(db, id) ?? []);
}
