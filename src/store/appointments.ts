import { and, asc, between, desc, eq, gte, inArray, isNull, sql } from "drizzle-orm";
import type { Appointment, AppointmentDetails, AppointmentStatus, AppointmentTime } from "~/domain/appointment";
import type { BookedAppointment } from "~/domain/appointment-times";
import { needsMoving, stillFits } from "~/domain/appointment-times";
import type { Schedule } from "~/domain/clinic";
import type { StoredRequest } from "~/domain/stored-request";
import type { IsoDate } from "~/domain/time";
import { type Instant, momentAt } from "~/domain/time";
import type { Database } from "./database";
import { ownAppointment, selectRequests } from "./requests";
import { appointments, requests } from "./schema";
/** Call inside write(). Makes the request's appointment, or changes it. */
export function saveAppointment(
  db: Database,
  requestId: string,
  patientId: number,
  details: AppointmentDetails,
): Appointment {
  const values = { ...details, patientId };
  const { requestSerial, ...saved } = db
    .insert(appointments)
    .values({ ...values, id: undefined, requestSerial: sql`(select serial from requests where id = ${requestId})` })
    .onConflictDoUpdate({ target: appointments.requestSerial, set: values })
    .returning()
    .get();
  return saved;
}

/** Call inside write(). */
export function deleteAppointment(db: Database, id: number): void {
  db.delete(appointments).where(eq(appointments.id, id)).run();
}

/** The requests behind a patient's appointments, newest first. */
export function listBookedFor(db: Database, patientId: number): StoredRequest[] {
  return selectRequests(db, eq(appointments.patientId, patientId), [desc(appointments.id)]);
}

/** The requests whose appointments fall in these days, in order of day and time. */
export function listAppointments(
  db: Database,
  first: IsoDate,
  last: IsoDate,
  statuses: AppointmentStatus[],
): StoredRequest[] {
  // The plus keeps SQLite from reading every appointment that ever had the status.
  const within = and(between(appointments.date, first, last), inArray(sql`+${appointments.status}`, statuses));
  return selectRequests(db, within, [asc(appointments.date), asc(appointments.time), asc(requests.serial)]);
}

/** Each time from `first` on at which an appointment is confirmed. */
export function listConfirmedTimes(
  db: Database,
  first: IsoDate,
): (AppointmentTime & Pick<Appointment, "byArrangement" | "minutes" | "despite">)[] {
  const { branch, date, time, byArrangement, minutes, despite } = appointments;
  const coming = and(gte(appointments.date, first), eq(sql`+${appointments.status}`, "confirmed"));
  return db
    .selectDistinct({ branch, date, time, byArrangement, minutes, despite })
    .from(appointments)
    .where(coming)
    .all();
}

/** Call inside write(). Sets `byArrangement` on a day's appointments that have none. */
export function fillByArrangement(db: Database, date: IsoDate, byArrangement: boolean): void {
  const unknown = and(eq(appointments.date, date), isNull(appointments.byArrangement));
  db.update(appointments).set({ byArrangement }).where(unknown).run();
}

/** The appointments that take up a chair in these days, at every branch. */
export function listBooked(db: Database, first: IsoDate, last: IsoDate): BookedAppointment[] {
  const { branch, date, time, minutes, dentist, treatments, patientId } = appointments;
  return db
    .select({ id: requests.id, name: requests.name, branch, date, time, minutes, dentist, treatments, patientId })
    .from(appointments)
    .innerJoin(requests, ownAppointment)
    .where(and(between(date, first, last), inArray(sql`+${appointments.status}`, ["confirmed", "attended"])))
    .orderBy(date, time, requests.serial)
    .all();
}

/** The inbox asks about every coming time at each refresh. A schedule is replaced when it or the date changes. */
const fitting = new WeakMap<Schedule, Map<string, boolean>>();

/** Confirmed visits still to come that no longer fit their branch's hours, soonest first. */
export function listAppointmentsToMove(db: Database, schedule: Schedule, now: Instant): StoredRequest[] {
  const known = fitting.getOrInsert(schedule, new Map());
  const lost = listConfirmedTimes(db, momentAt(now).date).filter(
    (one) => !known.getOrInsertComputed(JSON.stringify(one), () => stillFits(schedule, one)),
  );
  return [...new Set(lost.map(({ date }) => date))]
    .sort()
    .flatMap((date) => listAppointments(db, date, date, ["confirmed"]))
    .filter((request) => needsMoving(schedule, request, now));
}

/** The confirmed visits from `first` on, each under its request's ID. */
export function listComing(
  db: Database,
  first: IsoDate,
): (Omit<AppointmentDetails, "status" | "byArrangement"> & { id: string })[] {
  const { branch, date, time, minutes, dentist, treatments, despite } = appointments;
  return db
    .select({ id: requests.id, branch, date, time, minutes, dentist, treatments, despite })
    .from(appointments)
    .innerJoin(requests, ownAppointment)
    .where(and(gte(date, first), eq(sql`+${appointments.status}`, "confirmed")))
    .all();
}
