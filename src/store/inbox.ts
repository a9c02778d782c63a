// The desk's lists. Each reads one index, so none slows as the years add up.

import {
  and,
  between,
  count,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  lte,
  max,
  min,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import type { Phone } from "~/domain/phone";
import type { Status, StoredRequest } from "~/domain/stored-request";
import { ANSWER_WITHIN, OPEN_STATUSES } from "~/domain/stored-request";
import { DAY, type Instant, type IsoDate } from "~/domain/time";
import type { Database } from "./database";
import { ownAppointment, selectRequests } from "./requests";
import { appointments, requests } from "./schema";
import { matching } from "./search";

/** Counting stops here. */
export const MOST_COUNTED = 1000;
const MOST_OPEN_ON_A_PHONE = 20;

export interface InboxFilter {
  show: Status | "waiting" | "spam" | "all";
  search: string;
  branch: string | null;
  day: IsoDate | null;
  burst: string | null;
}

/** Many requests from one address, which staff have yet to act on. */
export interface Burst {
  id: string;
  size: number;
  /** How many of them say that they are in pain. */
  urgent: number;
  since: Instant;
  /** Its latest request's place in the order of arrival. */
  upTo: number;
}

const isWaiting: SQL = isNotNull(requests.queueRank);

/** A booked request is listed under its appointment's status. */
function isAppointmentList(show: InboxFilter["show"]): show is "confirmed" | "attended" | "missed" {
  return show === "confirmed" || show === "attended" || show === "missed";
}

function listCondition({ show, day, search }: InboxFilter): SQL | undefined {
  if (show === "all") return undefined;
  // Where a day or a search finds a few rows, the plus keeps SQLite from reading the whole list's index instead.
  const plus = sql.raw(day || search ? "+" : "");
  if (show === "waiting") return sql`${plus}${requests.queueRank} is not null`;
  if (show === "spam") return sql`${plus}${requests.suspectedSpam} = 1`;
  return sql`${plus}${isAppointmentList(show) ? appointments.status : requests.status} = ${show}`;
}

function conditionOf(filter: InboxFilter): SQL | undefined {
  const { search, branch, day, burst } = filter;
  const onDay = sql`${requests.serial} in (select request_serial from appointments where date = ${day}
    union all select serial from requests where date = ${day}) and coalesce(${appointments.date}, ${requests.date}) = ${day}`;
  return and(
    search ? matching(search) : undefined,
    listCondition(filter),
    // Someone with no preference may end up at any branch, so each branch's list has them.
    branch ? sql`coalesce(${appointments.branch}, ${requests.branch}, ${branch}) = ${branch}` : undefined,
    day ? onDay : undefined,
    burst ? eq(requests.burst, burst) : undefined,
  );
}

function orderOf({ show, search, day }: InboxFilter): SQL {
  if (search) return sql`request_search.rowid desc`;
  if (show === "waiting") return sql`${sql.raw(day ? "+" : "")}${requests.queueRank}, ${requests.answerBy}`;
  if (show === "all" || show === "spam" || day) return desc(requests.serial);
  return isAppointmentList(show) ? desc(appointments.requestSerial) : sql`${requests.createdAt} desc`;
}

/** Those who wait come most pressing first; every other list is newest first. */
export function listInbox(db: Database, filter: InboxFilter, offset: number, limit: number): StoredRequest[] {
  const source = filter.search ? sql`request_search cross join ${requests} on serial = request_search.rowid` : requests;
  const ids = db
    .values<[string]>(
      sql`select ${requests.id} from ${source} left join ${appointments} on ${ownAppointment}
        where ${conditionOf(filter) ?? sql`1`} order by ${orderOf(filter)} limit ${limit} offset ${offset}`,
    )
    .flat();
  return selectRequests(db, inArray(requests.id, ids)).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export function listBursts(db: Database): Burst[] {
  return db
    .select({
      id: requests.burst,
      size: count(),
      urgent: sql`sum(${requests.urgent})`,
      since: min(requests.createdAt),
      upTo: max(requests.serial),
    })
    .from(requests)
    .where(isNotNull(requests.burst))
    .groupBy(requests.burst)
    .all() as Burst[];
}

export function listBurst(db: Database, { id, upTo }: Pick<Burst, "id" | "upTo">): StoredRequest[] {
  const seen = and(eq(requests.burst, id), lte(requests.serial, upTo));
  return selectRequests(db, seen);
}

/** A burst counts as one. */
export function countWaiting(db: Database): number {
  const waiting = db.select({ one: sql`1` }).from(requests).where(isWaiting).limit(MOST_COUNTED).as("waiting");
  return Math.min(
    MOST_COUNTED,
    (db.select({ total: count() }).from(waiting).get()?.total ?? 0) + listBursts(db).length,
  );
}

function asksFor(day: IsoDate): SQL | undefined {
  return and(eq(requests.date, day), inArray(requests.status, ["new", "no-answer"]), isNull(requests.burst));
}

/** Those who ask for this day and have yet to be booked, urgent first. With no preference, they ask for every branch. */
export function listAsking(db: Database, day: IsoDate, branch: string | null, limit: number): StoredRequest[] {
  const atBranch = branch ? or(eq(requests.branch, branch), isNull(requests.branch)) : undefined;
  return selectRequests(
    db,
    and(asksFor(day), atBranch),
    [desc(requests.urgent), sql`${requests.time} nulls last`],
    limit,
  );
}

/** How many ask for this day and have yet to be booked. */
export function countAsking(db: Database, day: IsoDate): number {
  return db.select({ total: count() }).from(requests).where(asksFor(day)).get()?.total ?? 0;
}

/** The latest requests from these numbers that are still waiting or booked. */
export function listOpenFrom(db: Database, phones: Phone[]): StoredRequest[] {
  const isOpen = inArray(sql`coalesce(${appointments.status}, ${requests.status})`, OPEN_STATUSES);
  const from = and(inArray(requests.phone, phones), isOpen, isNull(requests.burst));
  return selectRequests(db, from, [desc(requests.createdAt)], phones.length * MOST_OPEN_ON_A_PHONE);
}

/** Over the last 30 days. A request that is unanswered but still in time counts neither way. */
export function promiseRecord(db: Database, now: Instant): { kept: number; owed: number } {
  const since = now - 30 * DAY;
  const total = (...conditions: SQL[]): number =>
    db
      .select({ total: count() })
      .from(requests)
      .where(and(...conditions))
      .get()?.total ?? 0;
  const kept = total(eq(requests.promiseKept, true), gt(requests.createdAt, since));
  const late = total(eq(requests.promiseKept, false), gt(requests.createdAt, since));
  const overdue = total(
    eq(requests.status, "new"),
    between(requests.createdAt, since + 1, now - ANSWER_WITHIN - 1),
    eq(requests.suspectedSpam, false),
  );
  return { kept, owed: kept + late + overdue };
}
