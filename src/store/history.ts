import { and, desc, eq, inArray, isNull, ne, notInArray } from "drizzle-orm";
import type { AppointmentTime } from "~/domain/appointment";
import type { Action } from "~/domain/changes";
import type { StoredRequest } from "~/domain/stored-request";
import type { Database } from "./database";
import { history } from "./schema";

export type HistoryEntry = typeof history.$inferSelect;
type Subject = "requestId" | "patientId" | "appointmentId";

/** Call inside write(). */
export function addHistory(db: Database, entry: Omit<typeof history.$inferInsert, "id">): void {
  db.insert(history).values(entry).run();
}

/** Oldest first. */
export function historyOf(db: Database, id: string | number, subject: Subject = "requestId"): HistoryEntry[] {
  return db.select().from(history).where(eq(history[subject], id)).orderBy(history.id).all();
}

export function latestEntry(db: Database, requestIds: string[], actions: Action[]): HistoryEntry | null {
  const wanted = and(inArray(history.requestId, requestIds), inArray(history.action, actions));
  return db.select().from(history).where(wanted).orderBy(desc(history.id)).get() ?? null;
}

/** The patient's latest request for another day, until staff have dealt with it. */
export function pendingReschedule({ flag }: StoredRequest, entries: HistoryEntry[]): HistoryEntry | null {
  return (flag === "asks-to-move" && entries.findLast(({ action }) => action === "patient-asked-to-move")) || null;
}

/** The time that was last booked, which the patient's calendar may still hold after the booking was taken back. */
export function lastBookedTime(entries: HistoryEntry[]): AppointmentTime | null {
  const entry = entries.findLast(({ action }) => action === "confirmed" || action === "moved");
  return entry?.branch && entry.date && entry.time !== null
    ? { branch: entry.branch, date: entry.date, time: entry.time }
    : null;
}

/** Each request's notes, oldest first. */
export function notesOn(db: Database, ids: string[]): Map<string | null, HistoryEntry[]> {
  const written = and(
    inArray(history.requestId, ids),
    ne(history.note, ""),
    notInArray(history.action, ["corrected", "contact-corrected"]),
  );
  const notes = db.select().from(history).where(written).orderBy(history.id).all();
  return Map.groupBy(notes, ({ requestId }) => requestId);
}

/** What is about the person and not about one of her requests, oldest first. */
export function patientHistory(db: Database, patientId: number): HistoryEntry[] {
  const own = and(eq(history.patientId, patientId), isNull(history.requestId));
  return db.select().from(history).where(own).orderBy(history.id).all();
}
