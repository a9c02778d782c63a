import { createHash, randomBytes } from "node:crypto";
import { and, count, desc, eq, gt, inArray } from "drizzle-orm";
import type { DeskRequest, Details } from "~/domain/desk";
import type { Phone } from "~/domain/phone";
import { answersKey, newRequestId, type PatientRequest } from "~/domain/request";
import { OPEN_STATUSES } from "~/domain/status";
import type { StoredRequest } from "~/domain/stored-request";
import { DAY, type Instant } from "~/domain/time";
import type { Database } from "./database";
import { requests } from "./schema";
import { addToSearch, replaceInSearch } from "./search";

const PAGE_SIZE = 500;

export function toDeskRequest(row: typeof requests.$inferSelect): DeskRequest {
  const { serial, answersHash, turn, waitingSince, day, ...columns } = row;
  const { visitBranch: branch, visitDate: date, visitTime: time, ...request } = columns;
  return { ...request, visit: branch !== null && date !== null && time !== null ? { branch, date, time } : null };
}

export function toStoredRequest(row: typeof requests.$inferSelect): StoredRequest {
  const { version, promiseKept, flag, flaggedAt, ...request } = toDeskRequest(row);
  return request;
}

function hashOf(request: PatientRequest): string {
  return createHash("sha256").update(answersKey(request)).digest("base64url");
}

function newToken(): string {
  return randomBytes(16).toString("hex");
}

/** Call inside write(). The same answers as an open request of the last 24 hours are that request. */
export function saveRequest(
  db: Database,
  request: PatientRequest,
  now: Instant,
): { stored: StoredRequest; isNew: boolean } {
  const earlier = db
    .select()
    .from(requests)
    .where(
      and(
        eq(requests.answersHash, hashOf(request)),
        gt(requests.createdAt, now - DAY),
        inArray(requests.status, OPEN_STATUSES),
      ),
    )
    .orderBy(desc(requests.createdAt), desc(requests.serial))
    .get();
  return { stored: earlier ? toStoredRequest(earlier) : addRequest(db, request, now), isNew: !earlier };
}

/** Call inside write(). */
export function addRequest(db: Database, request: PatientRequest, now: Instant): StoredRequest {
  const row = db
    .insert(requests)
    .values({
      ...request,
      id: newRequestId(now),
      token: newToken(),
      createdAt: now,
      status: "new",
      answersHash: hashOf(request),
    })
    .returning()
    .get();
  addToSearch(db, row);
  return toStoredRequest(row);
}

/** Call inside write(). With `newLink`, the old private link stops working. */
export function correctDetails(db: Database, before: DeskRequest, details: Details, newLink: boolean): DeskRequest {
  const row = db
    .update(requests)
    .set({ ...details, answersHash: hashOf({ ...before, ...details }), token: newLink ? newToken() : before.token })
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

export function countFromPhone(db: Database, phone: Phone, since: Instant): number {
  const recent = and(eq(requests.phone, phone), gt(requests.createdAt, since));
  return db.select({ total: count() }).from(requests).where(recent).get()?.total ?? 0;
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
