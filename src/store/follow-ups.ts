import { and, asc, between, count, eq, gte, inArray, isNotNull, isNull, lt, lte, or, type SQL, sql } from "drizzle-orm";
import type { Appointment } from "~/domain/appointment";
import type { FreedTime } from "~/domain/earlier-time";
import { type CallReason, daysBetweenTries, FAMILY_DAYS, type FollowUp, NO_SHOW_DAYS } from "~/domain/follow-up";
import type { Patient } from "~/domain/patient";
import type { Phone } from "~/domain/phone";
import type { StoredRequest } from "~/domain/stored-request";
import { addDays, type Instant, type IsoDate, instantAt, momentAt } from "~/domain/time";
import type { Database } from "./database";
import { ownAppointment, selectRequests, toStoredRequest } from "./requests";
import { appointments, followUps, freedTimes, patients, requests } from "./schema";

/** A follow-up with the visit that it comes from. */
export interface FollowUpEntry {
  followUp: FollowUp & { open: boolean };
  request: StoredRequest & { appointment: Appointment };
  patient: Patient;
}

const itsAppointment: SQL = eq(appointments.id, followUps.appointmentId);

function selectEntries(db: Database, where: SQL | undefined, limit: number = -1): FollowUpEntry[] {
  return db
    .select()
    .from(followUps)
    .innerJoin(appointments, itsAppointment)
    .innerJoin(requests, ownAppointment)
    .innerJoin(patients, eq(patients.id, appointments.patientId))
    .where(where)
    .orderBy(asc(followUps.dueOn), asc(followUps.id))
    .limit(limit)
    .all()
    .map((row) => ({
      followUp: row.follow_ups,
      request: toStoredRequest(row) as FollowUpEntry["request"],
      patient: row.patients,
    }));
}

export function findFollowUp(db: Database, by: "id" | "appointmentId", id: number): FollowUpEntry | null {
  return selectEntries(db, eq(followUps[by], id))[0] ?? null;
}

export function listFollowUpsOf(db: Database, patientId: number): FollowUpEntry[] {
  return selectEntries(db, eq(appointments.patientId, patientId));
}

/** Call inside write(). Null leaves the appointment with none. */
export function replaceFollowUp(
  db: Database,
  appointmentId: number,
  next: Pick<FollowUp, "reason" | "dueOn"> | null,
): void {
  db.delete(followUps).where(eq(followUps.appointmentId, appointmentId)).run();
  const lastBookedId = sql`(select max(id) from appointments
    where patient_id = (select patient_id from appointments where id = ${appointmentId}))`;
  if (next)
    db.insert(followUps)
      .values({ ...next, appointmentId, lastBookedId })
      .run();
}

/** Call inside write(). */
export function updateFollowUp(db: Database, id: number, changes: Partial<FollowUpEntry["followUp"]>): void {
  db.update(followUps).set(changes).where(eq(followUps.id, id)).run();
}

/** Open, with its day come: nextCallDay() and hasLapsed() for the database. A wish for an earlier time has no day. */
function isDue(reason: Exclude<CallReason, "earlier">, today: IsoDate): SQL | undefined {
  const gap = daysBetweenTries(reason);
  const recent = addDays(today, -NO_SHOW_DAYS);
  const isNoShow = reason === "no-show";
  return and(
    eq(followUps.open, true),
    eq(followUps.reason, reason),
    lte(followUps.dueOn, today),
    or(isNull(followUps.triedAt), lt(sql`+${followUps.triedAt}`, instantAt(addDays(today, 1 - gap)))),
    isNoShow ? gte(followUps.dueOn, addDays(recent, -NO_SHOW_DAYS)) : undefined,
    isNoShow ? or(gte(sql`+${followUps.dueOn}`, recent), isNotNull(sql`+${followUps.triedAt}`)) : undefined,
  );
}

const TIMED_REASONS = ["no-show", "sitting", "recall"] as const;

/** The first `limit` of each reason, longest due first. */
export function listDue(db: Database, today: IsoDate, limit: number): FollowUpEntry[] {
  return TIMED_REASONS.flatMap((reason) => selectEntries(db, isDue(reason, today), limit));
}

/** All that are due for the patients who are called on these numbers, and their check-ups that soon will be. */
export function listDueOn(db: Database, today: IsoDate, phones: Phone[]): FollowUpEntry[] {
  const onPhone = or(inArray(patients.phone, phones), inArray(patients.bookerPhone, phones));
  const theirs = db
    .select({ id: appointments.id })
    .from(patients)
    .innerJoin(appointments, eq(appointments.patientId, patients.id))
    .where(onPhone);
  const isSoon = and(isDue("recall", addDays(today, FAMILY_DAYS)), isNull(followUps.triedAt));
  const due = or(isSoon, ...TIMED_REASONS.map((reason) => isDue(reason, today)));
  return selectEntries(db, and(inArray(followUps.appointmentId, theirs), sql`+(${due})`));
}

/** Counting stops at `most` for each reason. */
export function countDue(db: Database, today: IsoDate, most: number): number {
  return TIMED_REASONS.reduce((sum, reason) => {
    const due = db.select({ one: sql`1` }).from(followUps).where(isDue(reason, today)).limit(most).as("due");
    return sum + (db.select({ total: count() }).from(due).get()?.total ?? 0);
  }, 0);
}

/** Those whose visit is still to come, longest waiting first. */
export function listEarlierWishes(db: Database, today: IsoDate): FollowUpEntry[] {
  const wishes = and(eq(followUps.open, true), eq(followUps.reason, "earlier"));
  return selectEntries(db, and(wishes, gte(sql`+${appointments.date}`, today)));
}

/** Tried or stopped since then. */
export function listHandled(db: Database, since: Instant): FollowUpEntry[] {
  const handled = sql`${followUps.id} in (select id from follow_ups where tried_at >= ${since}
    union select id from follow_ups where stopped_at >= ${since})`;
  return selectEntries(db, handled);
}

/** Visits attended in these days after which staff have said nothing, and booked nothing. Latest first. */
export function listUnplanned(db: Database, first: IsoDate, last: IsoDate, limit: number): StoredRequest[] {
  const unplanned = and(
    between(appointments.date, first, last),
    eq(sql`+${appointments.status}`, "attended"),
    sql`not exists (select 1 from follow_ups where appointment_id = ${appointments.id})`,
    sql`not exists (select 1 from appointments later where later.patient_id = ${appointments.patientId}
      and +later.status <> 'cancelled' and (+later.date, later.time) > (${appointments.date}, ${appointments.time}))`,
  );
  return selectRequests(db, unplanned, [sql`${appointments.date} desc, ${appointments.time} desc`], limit);
}

/** Call inside write(). Those that have passed are forgotten. */
export function addFreedTime(db: Database, requestId: string, { branch, date, time, minutes, at }: FreedTime): void {
  db.delete(freedTimes)
    .where(lt(freedTimes.date, momentAt(at).date))
    .run();
  db.insert(freedTimes).values({ requestId, branch, date, time, minutes, at }).run();
}

/** Soonest first. */
export function listFreedTimes(db: Database, first: IsoDate): (FreedTime & { requestId: string | null })[] {
  return db
    .select()
    .from(freedTimes)
    .where(gte(freedTimes.date, first))
    .orderBy(freedTimes.date, freedTimes.time)
    .all();
}
