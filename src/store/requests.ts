import { createHash, randomBytes } from "node:crypto";
import { and, count, eq, gt, inArray } from "drizzle-orm";
import type { DeskRequest } from "~/domain/desk";
import type { Phone } from "~/domain/phone";
import { answersKey, newRequestId, type PatientRequest } from "~/domain/request";
import { OPEN_STATUSES } from "~/domain/status";
import type { StoredRequest } from "~/domain/stored-request";
import { DAY, type Instant } from "~/domain/time";
import type { Database } from "./database";
import { requests } from "./schema";
import { addToSearch } from "./search";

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

/** Call inside write(). The same answers as an open request of the last 24 hours are that request. */
export function saveRequest(
  db: Database,
  request: PatientRequest,
  now: Instant,
): { stored: StoredRequest; isNew: boolean } {
  const answersHash = createHash("sha256").update(answersKey(request)).digest("base64url");
  const earlier = db
    .select()
    .from(requests)
    .where(
      and(
        eq(requests.answersHash, answersHash),
        gt(requests.createdAt, now - DAY),
        inArray(requests.status, OPEN_STATUSES),
      ),
    )
    .get();
  if (earlier) return { stored: toStoredRequest(earlier), isNew: false };

  const token = randomBytes(16).toString("hex");
  const row = db
    .insert(requests)
    .values({ ...request, id: newRequestId(now), token, createdAt: now, status: "new", answersHash })
    .returning()
    .get();
  addToSearch(db, row);
  return { stored: toStoredRequest(row), isNew: true };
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
