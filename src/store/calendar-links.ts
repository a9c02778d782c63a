import { hash, randomBytes } from "node:crypto";
import { and, asc, between, eq, inArray, sql } from "drizzle-orm";
import type { StoredRequest } from "~/domain/stored-request";
import type { Instant, IsoDate } from "~/domain/time";
import type { Database } from "./database";
import { selectRequests } from "./requests";
import { appointments, calendarLinks } from "./schema";

export type CalendarLink = typeof calendarLinks.$inferSelect;

export function listCalendarLinks(db: Database): CalendarLink[] {
  return db.select().from(calendarLinks).all();
}

export function findCalendarLink(db: Database, token: string): CalendarLink | null {
  return (
    db
      .select()
      .from(calendarLinks)
      .where(eq(calendarLinks.tokenHash, hash("sha256", token)))
      .get() ?? null
  );
}

/** Tells one link from the next, and opens nothing. Empty when the dentist has none. */
export function linkVersion(db: Database, dentist: string): string {
  return (
    listCalendarLinks(db)
      .find((one) => one.dentist === dentist)
      ?.tokenHash.slice(0, 12) ?? ""
  );
}

/** Call inside write(). Replaces any link that she has, and returns the new token. */
export function addCalendarLink(db: Database, dentist: string, who: string, at: Instant): string {
  const token = randomBytes(20).toString("hex");
  removeCalendarLink(db, dentist);
  db.insert(calendarLinks)
    .values({ dentist, tokenHash: hash("sha256", token), who, at })
    .run();
  return token;
}

/** Call inside write(). */
export function removeCalendarLink(db: Database, dentist: string): void {
  db.delete(calendarLinks).where(eq(calendarLinks.dentist, dentist)).run();
}

/** One dentist's confirmed and attended visits in these days. */
export function listVisitsWith(db: Database, dentist: string, first: IsoDate, last: IsoDate): StoredRequest[] {
  const hers = and(
    between(appointments.date, first, last),
    eq(appointments.dentist, dentist),
    inArray(sql`+${appointments.status}`, ["confirmed", "attended"]),
  );
  return selectRequests(db, hers, [asc(appointments.date), asc(appointments.time)]);
}
