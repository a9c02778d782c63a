import { hash, randomBytes } from "node:crypto";
import { and, desc, eq, gt, inArray, isNotNull, notExists } from "drizzle-orm";
import { type DeskRequest, type Details, isUnanswered } from "~/domain/desk";
import { answersKey, newRequestId, type PatientRequest } from "~/domain/request";
import { ANSWER_WITHIN, type StoredRequest } from "~/domain/stored-request";
import { DAY, type Instant, MINUTE } from "~/domain/time";
import type { Database } from "./database";
import { history, requests } from "./schema";
import { addToSearch, replaceInSearch } from "./search";

const PAGE_SIZE = 500;
const SHORTEST_KEY = 16;
const PROMPT_RETRY: number = 10 * MINUTE;

export function toDeskRequest(row: typeof requests.$inferSelect): DeskRequest {
  const { serial, answersHash, turn, waitingSince, day, ...columns } = row;
  const { visitBranch: branch, visitDate: date, visitTime: time, ...request } = columns;
  return { ...request, visit: branch !== null && date !== null && time !== null ? { branch, date, time } : null };
}

export function toStoredRequest(row: typeof requests.$inferSelect): StoredRequest {
  const { version, promiseKept, flag, flaggedAt, ...request } = toDeskRequest(row);
  return request;
}

function newToken(): string {
  return randomBytes(16).toString("hex");
}

/** A key that is missing, or short enough to guess, matches nothing. */
function hashOf(request: PatientRequest, key: string): string {
  return hash("sha256", `${key.length < SHORTEST_KEY ? newToken() : key} ${answersKey(request)}`, "base64url");
}

/**
 * The request that this sender has already made with these answers. Once it has been answered only a prompt retry
 * counts, and once it is called off none does: she is then asking for another visit.
 */
export function findRetried(db: Database, request: PatientRequest, key: string, now: Instant): StoredRequest | null {
  const same = and(eq(requests.answersHash, hashOf(request, key)), gt(requests.createdAt, now - DAY));
  const row = db.select().from(requests).where(same).orderBy(desc(requests.createdAt), desc(requests.serial)).get();
  const stands = row && (isUnanswered(row) || (row.status === "confirmed" && now - row.createdAt < PROMPT_RETRY));
  return stands ? toStoredRequest(row) : null;
}

/** Call inside write(). */
export function addRequest(
  db: Database,
  request: PatientRequest,
  key: string,
  now: Instant,
  answerBy: Instant = now + ANSWER_WITHIN,
): StoredRequest {
  const row = db
    .insert(requests)
    .values({
      ...request,
      id: newRequestId(now),
      token: newToken(),
      createdAt: now,
      answerBy,
      status: "new",
      answersHash: hashOf(request, key),
    })
    .returning()
    .get();
  addToSearch(db, row);
  return toStoredRequest(row);
}

/** Call inside write(). Spares any that staff have already acted on. */
export function addToBurst(db: Database, ids: string[], burst: string): void {
  const byStaff = and(eq(history.requestId, requests.id), isNotNull(history.who));
  db.update(requests)
    .set({ burst, suspectedSpam: true })
    .where(and(inArray(requests.id, ids), notExists(db.select({ id: history.id }).from(history).where(byStaff))))
    .run();
}

/** Call inside write(). With `newLink`, the old private link stops working. */
export function correctDetails(db: Database, before: DeskRequest, details: Details, newLink: boolean): DeskRequest {
  const row = db
    .update(requests)
    .set({ ...details, ...(newLink && { token: newToken(), answersHash: "" }) })
    .where(eq(requests.id, before.id))
    .returning()
    .get();
  replaceInSearch(db, row);
  return toDeskRequest(row);
}

export function findByToken(db: Database, token: string): StoredRequest | null {
  const row = db.select().from(requests).where(eq(requests.token, token)).get();
  return row ? toStoredRequest(row) : null;
}

export function findById(db: Database, id: string): StoredRequest | null {
  const row = db.select().from(requests).where(eq(requests.id, id)).get();
  return row ? toStoredRequest(row) : null;
}

/** Oldest first, a page at a time, so that the connection is free between steps. */
export function* pagesOfRequests(db: Database): Generator<StoredRequest[]> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const rows: (typeof requests.$inferSelect)[] = db
      .select()
      .from(requests)
      .where(gt(requests.serial, after))
      .orderBy(requests.serial)
      .limit(PAGE_SIZE)
      .all();
    yield rows.map(toStoredRequest);
    after = rows.at(-1)?.serial;
  }
}

export function* listRequests(db: Database): Generator<StoredRequest> {
  for (const page of pagesOfRequests(db)) yield* page;
}
