import { hash, randomBytes } from "node:crypto";
import type { SQL } from "drizzle-orm";
import { and, asc, desc, eq, gt, inArray, isNotNull, notExists } from "drizzle-orm";
import type { ContactDetails } from "~/domain/patient";
import { newRequestId } from "~/domain/request";
import type { PatientRequest } from "~/domain/request-fields";
import { answersKey } from "~/domain/request-fields";
import type { Status, StoredRequest } from "~/domain/stored-request";
import { ANSWER_WITHIN, isBooked, isUnanswered } from "~/domain/stored-request";
import { DAY, type Instant, MINUTE } from "~/domain/time";
import type { Database } from "./database";
import type { RequestStatus } from "./schema";
import { appointments, history, requests } from "./schema";
import { addToSearch, replaceInSearch } from "./search";

const PAGE_SIZE = 500;
const SHORTEST_KEY = 16;
const PROMPT_RETRY: number = 10 * MINUTE;

type Row = typeof requests.$inferSelect;
export type JoinedRow = { requests: Row; appointments: typeof appointments.$inferSelect | null };

export const ownAppointment: SQL = eq(appointments.requestSerial, requests.serial);

export function toStoredRequest({ requests: row, appointments: booked }: JoinedRow): StoredRequest {
  const { serial, answersHash, queueRank, status, ...request } = row;
  if (!booked) return { ...request, status: status as Status, appointment: null };
  const { requestSerial, ...appointment } = booked;
  return { ...request, status: status === "booked" ? appointment.status : status, appointment };
}

/** Each with its appointment. A negative limit is none. */
export function selectRequests(
  db: Database,
  where: SQL | undefined,
  order: SQL[] = [],
  limit: number = -1,
): StoredRequest[] {
  const joined = db.select().from(requests).leftJoin(appointments, ownAppointment);
  return joined
    .where(where)
    .orderBy(...order)
    .limit(limit)
    .all()
    .map(toStoredRequest);
}

export function findRequest(db: Database, by: "id" | "token", value: string): StoredRequest | null {
  return selectRequests(db, eq(requests[by], value))[0] ?? null;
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
  const [latest] = selectRequests(db, same, [desc(requests.createdAt), desc(requests.serial)], 1);
  if (!latest) return null;
  return isUnanswered(latest) || (latest.status === "confirmed" && now - latest.createdAt < PROMPT_RETRY)
    ? latest
    : null;
}

/** Call inside write(). */
export function addRequest(
  db: Database,
  request: PatientRequest & { party?: string },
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
  return toStoredRequest({ requests: row, appointments: null });
}

/** Call inside write(). Spares any that staff have already acted on. */
export function addToBurst(db: Database, ids: string[], burst: string): void {
  const byStaff = and(eq(history.requestId, requests.id), isNotNull(history.who));
  db.update(requests)
    .set({ burst, suspectedSpam: true })
    .where(and(inArray(requests.id, ids), notExists(db.select({ id: history.id }).from(history).where(byStaff))))
    .run();
}

/** Call inside write(). */
export function saveRequestState(db: Database, request: StoredRequest): void {
  const { id, revision, version, promiseKept, flag, suspectedSpam, answerBy, burst, saidComing, wantsEarlier } =
    request;
  const status = isBooked(request) ? "booked" : (request.status as RequestStatus);
  db.update(requests)
    .set({ status, revision, version, promiseKept, flag, suspectedSpam, answerBy, burst, saidComing, wantsEarlier })
    .where(eq(requests.id, id))
    .run();
}

/** Call inside write(). With `newLink` the old private link stops working, and no retry can fetch the new one. */
export function saveContactDetails(
  db: Database,
  before: StoredRequest,
  details: ContactDetails,
  newLink: boolean,
): StoredRequest {
  const row = db
    .update(requests)
    .set({ ...details, ...(newLink && { token: newToken(), answersHash: "" }) })
    .where(eq(requests.id, before.id))
    .returning()
    .get();
  replaceInSearch(db, row);
  return { ...before, ...details, token: row.token };
}

/** Call inside write(). */
export function saveFamily(
  db: Database,
  id: string,
  family: Partial<Pick<StoredRequest, "party" | "companions">>,
): void {
  db.update(requests).set(family).where(eq(requests.id, id)).run();
}

/** Call inside write(). Their appointments, history, mail and search entries go with them. */
export function deleteRequests(db: Database, ids: string[]): void {
  db.delete(requests).where(inArray(requests.id, ids)).run();
}

/** Oldest first, a page at a time, so that the connection is free between steps. */
export function* pagesOfRequests(db: Database): Generator<StoredRequest[]> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const joined = db.select().from(requests).leftJoin(appointments, ownAppointment);
    const rows: JoinedRow[] = joined.where(gt(requests.serial, after)).orderBy(requests.serial).limit(PAGE_SIZE).all();
    yield rows.map(toStoredRequest);
    after = rows.at(-1)?.requests.serial;
  }
}

export function* listRequests(db: Database): Generator<StoredRequest> {
  for (const page of pagesOfRequests(db)) yield* page;
}

/** The visits of those whom a request named as companions. */
export function listParty(db: Database, id: string): StoredRequest[] {
  return selectRequests(db, eq(requests.party, id), [asc(requests.serial)]);
}

/** As listParty, but without a query for a request that named nobody. */
export function partyOf(db: Database, { id, companions }: StoredRequest): StoredRequest[] {
  return companions.length > 0 ? listParty(db, id) : [];
}
