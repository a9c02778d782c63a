import {
  and,
  count,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  lt,
  lte,
  ne,
  notExists,
  notInArray,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { Channel, MessageKind } from "~/domain/message";
import type { StoredRequest } from "~/domain/stored-request";
import { type Instant, MINUTE } from "~/domain/time";
import type { Database } from "./database";
import { findRequest, ownAppointment, toStoredRequest } from "./requests";
import { appointments, outbox, requests } from "./schema";

export type OutboxMessage = typeof outbox.$inferSelect;
export type NewMessage = Omit<typeof outbox.$inferInsert, "id" | "nextTryAt">;
export type Outcome = Partial<
  Pick<OutboxMessage, "state" | "attempts" | "unanswered" | "priority" | "problem" | "dueAt" | "nextTryAt" | "reached">
>;

export const PRIORITY = { urgent: 0, staff: 1, patient: 2, patientAgain: 3 } as const;
/** The problem that a restore gives to each unsent message. */
export const HELD_BACK = "Held back by a restore: it may have been sent already, or the visit may have changed since";
const LATE_AFTER: number = 2 * MINUTE;

export interface DueMessage {
  message: OutboxMessage;
  request: StoredRequest;
}

const isWaiting: SQL = eq(outbox.state, "waiting");
const hasFailed: SQL = eq(outbox.state, "failed");

/** Call inside write(). A message that is already there is left as it is. */
export function addMessages(db: Database, messages: NewMessage[]): void {
  if (messages.length === 0) return;
  const rows = messages.map((message) => ({ ...message, nextTryAt: message.dueAt }));
  db.insert(outbox).values(rows).onConflictDoNothing().run();
}

/** A worker asks after every request, and nearly always in vain. Prepared once, that costs far less than nextDue(). */
export function prepareDueCheck(db: Database, channel: Channel): (now: Instant) => boolean {
  const isDue = and(isWaiting, eq(outbox.channel, channel), lte(outbox.nextTryAt, sql.placeholder("now")));
  const ranked = inArray(outbox.priority, Object.values(PRIORITY));
  const query = db.select({ id: outbox.id }).from(outbox).where(and(isDue, ranked)).limit(1).prepare();
  return (now) => query.get({ now }) !== undefined;
}

/** By priority, then longest waiting. On EmailJS, the patient's copy waits for the clinic's. */
export function nextDue(
  db: Database,
  channel: Channel,
  now: Instant,
  priorities: number[],
  inFlight: number[],
): DueMessage | null {
  const other = alias(outbox, "other");
  const earlier = and(eq(other.requestId, outbox.requestId), eq(other.kind, "request"), eq(other.channel, channel));
  const inTurn = (): SQL =>
    notExists(
      db
        .select({ id: other.id })
        .from(other)
        .where(and(earlier, eq(other.state, "waiting"), lt(other.id, outbox.id))),
    );
  // Sent side by side, a cancellation could arrive before the confirmation that it ends.
  const forPatient = [PRIORITY.patient, PRIORITY.patientAgain];
  const newsUnderWay = db
    .select({ id: other.requestId })
    .from(other)
    .where(and(inArray(other.id, inFlight), inArray(other.priority, forPatient), ne(other.kind, "received")));
  const due = db
    .select()
    .from(outbox)
    .innerJoin(requests, eq(requests.id, outbox.requestId))
    .leftJoin(appointments, ownAppointment)
    .where(
      and(
        isWaiting,
        or(notInArray(outbox.priority, forPatient), notInArray(outbox.requestId, newsUnderWay)),
        eq(outbox.channel, channel),
        inArray(outbox.priority, priorities),
        lte(outbox.nextTryAt, now),
        notInArray(outbox.id, inFlight),
        channel === "emailjs" ? inTurn() : undefined,
      ),
    )
    .orderBy(outbox.priority, outbox.nextTryAt, outbox.id)
    .limit(1)
    .get();
  return due ? { message: due.outbox, request: toStoredRequest(due) } : null;
}

export function listHeld(db: Database, channel: Channel): DueMessage[] {
  return db
    .select()
    .from(outbox)
    .innerJoin(requests, eq(requests.id, outbox.requestId))
    .leftJoin(appointments, ownAppointment)
    .where(and(eq(outbox.state, "held"), eq(outbox.channel, channel)))
    .all()
    .map((row) => ({ message: row.outbox, request: toStoredRequest(row) }));
}

/** Call inside write(). */
export function updateMessage(db: Database, id: number, outcome: Outcome): void {
  db.update(outbox).set(outcome).where(eq(outbox.id, id)).run();
}

/** Call inside write(). */
export function removeMessage(db: Database, id: number): void {
  db.delete(outbox).where(eq(outbox.id, id)).run();
}

/** Call inside write(). Sent or not, they can then be queued afresh. */
export function forgetMessages(db: Database, requestId: string, kinds: MessageKind[]): void {
  db.delete(outbox)
    .where(and(eq(outbox.requestId, requestId), inArray(outbox.kind, kinds)))
    .run();
}

export function requestOfStopToken(db: Database, token: string): StoredRequest | null {
  const id = db.select().from(outbox).where(eq(outbox.stopToken, token)).get()?.requestId;
  return id ? findRequest(db, "id", id) : null;
}

export function messagesAboutAppointments(db: Database, ids: number[], kind: MessageKind): OutboxMessage[] {
  return db
    .select()
    .from(outbox)
    .where(and(inArray(outbox.appointmentId, ids), eq(outbox.kind, kind)))
    .all();
}

/** Mail that failed for good, whose last try did, or that is late behind other mail. An alert's trouble shows on its device. */
function isUndelivered(now: Instant): SQL | undefined {
  const isLate = and(isWaiting, or(isNotNull(outbox.problem), lt(outbox.nextTryAt, now - LATE_AFTER)));
  return and(or(hasFailed, isLate), ne(outbox.channel, "push"));
}

/** Newest first. */
export function listUndelivered(db: Database, now: Instant, limit: number): OutboxMessage[] {
  return db
    .select()
    .from(outbox)
    .where(isUndelivered(now))
    .orderBy(desc(outbox.dueAt), desc(outbox.id))
    .limit(limit)
    .all();
}

export function messagesAbout(db: Database, requestId: string): OutboxMessage[] {
  return db.select().from(outbox).where(eq(outbox.requestId, requestId)).orderBy(outbox.id).all();
}

/** Each keeps its error until sent. */
function retryWhere(db: Database, condition: SQL | undefined, now: Instant): number {
  // A reminder still waits for its day.
  const dueAt = sql`max(${outbox.dueAt}, ${now})`;
  const problem = sql`iif(${outbox.dueAt} > ${now}, null, coalesce(${outbox.problem}, 'It is late.'))`;
  return db
    .update(outbox)
    .set({ state: "waiting", attempts: 0, unanswered: 0, problem, dueAt, nextTryAt: dueAt })
    .where(and(isUndelivered(now), condition))
    .run().changes;
}

/** Call inside write(). Requeues one failed or delayed message, or all, and returns how many. */
export function retryMessages(db: Database, which: number | "all", now: Instant): number {
  return retryWhere(db, which === "all" ? undefined : eq(outbox.id, which), now);
}

/** Call inside write(). Requeues failed or delayed mail, but none that may have arrived: staff decide on those. */
export function retryUnsentMail(db: Database, now: Instant): number {
  const isUnsent = and(eq(outbox.unanswered, 0), sql`${outbox.problem} is not ${HELD_BACK}`);
  return retryWhere(db, and(eq(outbox.channel, "smtp"), isUnsent), now);
}

/** Call inside write(). Gives up on a message that has failed. */
export function dropFailed(db: Database, id: number): void {
  db.update(outbox)
    .set({ state: "dropped" })
    .where(and(hasFailed, eq(outbox.id, id)))
    .run();
}

function countWhere(db: Database, condition: SQL | undefined): number {
  const joined = db.select({ total: count() }).from(outbox).leftJoin(requests, eq(requests.id, outbox.requestId));
  return joined.where(condition).get()?.total ?? 0;
}

export function countToMailbox(db: Database, mailbox: string, since: Instant): number {
  return countWhere(db, and(eq(outbox.mailbox, mailbox), gt(outbox.dueAt, since)));
}

export interface OutboxCounts {
  /** Overdue, and still being tried. */
  stuck: number;
  failed: number;
  /** Those of either sort that tell the clinic of a request that nobody has dealt with yet. */
  unheard: number;
}

export function countUndelivered(db: Database, dueBefore: Instant): OutboxCounts {
  // An alert that one device has is not stuck because another lacks it.
  const isStuck = and(isWaiting, lt(outbox.dueAt, dueBefore), or(ne(outbox.channel, "push"), isNull(outbox.reached)));
  return {
    stuck: countWhere(db, isStuck),
    failed: countWhere(db, hasFailed),
    unheard: countWhere(db, and(or(isStuck, hasFailed), eq(outbox.kind, "request"), eq(requests.status, "new"))),
  };
}
