import { and, eq, inArray, ne, notInArray } from "drizzle-orm";
import type { DeskRequest } from "~/domain/desk";
import type { Database } from "./database";
import { toDeskRequest } from "./requests";
import { history, requests } from "./schema";

export type HistoryEntry = typeof history.$inferSelect;
export type NewEntry = Omit<typeof history.$inferInsert, "id" | "requestId">;

export function findForDesk(db: Database, by: "id" | "token", value: string): DeskRequest | null {
  const row = db.select().from(requests).where(eq(requests[by], value)).get();
  return row ? toDeskRequest(row) : null;
}

/** Call inside write(), with the request as it stands after the change. */
export function recordChange(db: Database, request: DeskRequest, entry: NewEntry): void {
  const { id, status, visit, revision, version, promiseKept, flag, flaggedAt, suspectedSpam } = request;
  const { answerBy, burst, byArrangement } = request;
  const booked = { visitBranch: visit?.branch ?? null, visitDate: visit?.date ?? null, visitTime: visit?.time ?? null };
  db.update(requests)
    .set({
      status,
      revision,
      version,
      promiseKept,
      flag,
      flaggedAt,
      suspectedSpam,
      answerBy,
      burst,
      byArrangement,
      ...booked,
    })
    .where(eq(requests.id, id))
    .run();
  db.insert(history)
    .values({ ...entry, requestId: id })
    .run();
}

/** Oldest first. */
export function historyOf(db: Database, id: string): HistoryEntry[] {
  return db.select().from(history).where(eq(history.requestId, id)).orderBy(history.id).all();
}

/** The patient's latest wish for another day, until staff have dealt with it. */
export function openWish({ flag }: DeskRequest, entries: HistoryEntry[]): HistoryEntry | null {
  return (flag === "asks-to-move" && entries.findLast(({ action }) => action === "patient-asked-to-move")) || null;
}

/** Each request's notes, oldest first. */
export function notesOn(db: Database, ids: string[]): Map<string, HistoryEntry[]> {
  const notes = new Map<string, HistoryEntry[]>();
  const written = and(
    inArray(history.requestId, ids),
    ne(history.note, ""),
    notInArray(history.action, ["corrected", "contact-corrected"]),
  );
  for (const entry of db.select().from(history).where(written).orderBy(history.id).all()) {
    notes.set(entry.requestId, [...(notes.get(entry.requestId) ?? []), entry]);
  }
  return notes;
}

/** Call inside write(). Their history, mail and search entries go with them. */
export function eraseRequests(db: Database, ids: string[]): void {
  db.delete(requests).where(inArray(requests.id, ids)).run();
}
