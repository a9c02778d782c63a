// The desk's lists. Each reads one index, so none slows as the years add up.
import {
  and,
  between,
  count,
  desc,
  eq,
  gt,
  gte,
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
import type { DeskRequest } from "~/domain/desk";
import type { Phone } from "~/domain/phone";
import { OPEN_STATUSES, type Status } from "~/domain/status";
import { ANSWER_WITHIN, type Visit } from "~/domain/stored-request";
import { DAY, type Instant, type IsoDate } from "~/domain/time";
import type { Database } from "./database";
import { toDeskRequest } from "./requests";
import { requests } from "./schema";
import { matching } from "./search";

/** Counting stops here. */
export const MOST_COUNTED = 1000;
const FAMILY_SHOWN = 20;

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
  since: Instant;
  /** Its latest request's place in the order of arrival. */
  upTo: number;
}

const isWaiting: SQL = sql`${requests.turn} is not null and ${requests.burst} is null`;

function conditionOf({ show, branch, day, burst }: InboxFilter): SQL | undefined {
  const shown = { waiting: isWaiting, spam: sql`${requests.suspectedSpam} = 1`, all: undefined };
  return and(
    show === "waiting" || show === "spam" || show === "all" ? shown[show] : eq(requests.status, show),
    // Someone with no preference may end up at any branch, so each branch's list has them.
    branch ? sql`coalesce(${requests.visitBranch}, ${requests.branch}, ${branch}) = ${branch}` : undefined,
    day ? eq(requests.day, day) : undefined,
    burst ? eq(requests.burst, burst) : undefined,
  );
}

function orderOf({ show, search, day }: InboxFilter): SQL[] {
  if (search) return [sql`request_search.rowid desc`];
  // The plus keeps SQLite from reading the whole queue in order when one day's few rows would do.
  if (show === "waiting") return [day ? sql`+${requests.turn}` : sql`${requests.turn}`, sql`${requests.answerBy}`];
  return [show === "all" || show === "spam" ? desc(requests.serial) : desc(requests.createdAt)];
}

/** Those who wait come most pressing first; every other list is newest first. */
export function listInbox(db: Database, filter: InboxFilter, offset: number, limit: number): DeskRequest[] {
  const { search } = filter;
  const source = search ? sql`request_search cross join ${requests} on serial = request_search.rowid` : requests;
  const condition = and(search ? matching(search) : undefined, conditionOf(filter)) ?? sql`1`;
  const serials = db
    .values<[number]>(
      sql`select serial from ${source} where ${condition}
        order by ${sql.join(orderOf(filter), sql`, `)} limit ${limit} offset ${offset}`,
    )
    .flat();
  const rows = db.select().from(requests).where(inArray(requests.serial, serials)).all();
  return rows.sort((a, b) => serials.indexOf(a.serial) - serials.indexOf(b.serial)).map(toDeskRequest);
}

export function listBursts(db: Database): Burst[] {
  return db
    .select({ id: requests.burst, size: count(), since: min(requests.createdAt), upTo: max(requests.serial) })
    .from(requests)
    .where(isNotNull(requests.burst))
    .groupBy(requests.burst)
    .all() as Burst[];
}

export function listBurst(db: Database, { id, upTo }: Pick<Burst, "id" | "upTo">): DeskRequest[] {
  const seen = and(eq(requests.burst, id), lte(requests.serial, upTo));
  return db.select().from(requests).where(seen).all().map(toDeskRequest);
}

/** A burst counts as one. */
export function countWaiting(db: Database): number {
  const waiting = db.select({ one: sql`1` }).from(requests).where(isWaiting).limit(MOST_COUNTED).as("waiting");
  return Math.min(
    MOST_COUNTED,
    (db.select({ total: count() }).from(waiting).get()?.total ?? 0) + listBursts(db).length,
  );
}

/** In order of day and time. */
export function listVisits(db: Database, first: IsoDate, last: IsoDate, statuses: Status[]): DeskRequest[] {
  // Over several days, the plus keeps SQLite from reading every visit that ever had the status.
  const statusIs = first === last ? sql`${requests.status}` : sql`+${requests.status}`;
  return db
    .select()
    .from(requests)
    .where(
      and(first === last ? eq(requests.day, first) : between(requests.day, first, last), inArray(statusIs, statuses)),
    )
    .orderBy(requests.day, requests.visitTime, requests.serial)
    .all()
    .map(toDeskRequest);
}

/** Each time from `first` on at which a visit is confirmed. */
export function listConfirmedTimes(db: Database, first: IsoDate): (Visit & { byArrangement: boolean })[] {
  const { visitBranch: branch, visitDate: date, visitTime: time, byArrangement } = requests;
  return db
    .selectDistinct({ branch, date, time, byArrangement })
    .from(requests)
    .where(and(eq(requests.status, "confirmed"), gte(requests.day, first)))
    .all() as (Visit & { byArrangement: boolean })[];
}

/** How many ask for this day and have yet to be booked. */
export function countAsking(db: Database, day: IsoDate): number {
  const asking = and(eq(requests.day, day), inArray(requests.status, ["new", "no-answer"]), isNull(requests.burst));
  return db.select({ total: count() }).from(requests).where(asking).get()?.total ?? 0;
}

/** The latest requests that name one of these numbers, as the patient's or the booker's. */
export function listFamily(db: Database, phones: Phone[]): DeskRequest[] {
  return db
    .select()
    .from(requests)
    .where(or(inArray(requests.phone, phones), inArray(requests.bookerPhone, phones)))
    .orderBy(desc(requests.createdAt))
    .limit(FAMILY_SHOWN)
    .all()
    .map(toDeskRequest);
}

/** The latest requests from these numbers that are still waiting or booked. */
export function listOpenFrom(db: Database, phones: Phone[]): DeskRequest[] {
  return db
    .select()
    .from(requests)
    .where(
      and(inArray(requests.phone, phones), inArray(sql`+${requests.status}`, OPEN_STATUSES), isNull(requests.burst)),
    )
    .orderBy(desc(requests.createdAt))
    .limit(phones.length * FAMILY_SHOWN)
    .all()
    .map(toDeskRequest);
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
