// Counts for the owner's figures. Each reads one period by index, so none slows as the years add up.
import { and, eq, gte, lt, sql } from "drizzle-orm";
import type { PatientRequest } from "~/domain/request-fields";
import { ANSWER_WITHIN } from "~/domain/stored-request";
import type { Tally } from "~/domain/tally";
import { DAY, type Instant } from "~/domain/time";
import type { Database } from "./database";
import { ownAppointment } from "./requests";
import { appointments, requests } from "./schema";

export type TallyGroup = Tally &
  Pick<PatientRequest, "form" | "treatments" | "fromPage" | "campaign"> & { week: number };

/** The requests of these weeks, in groups that share all that the figures tell apart. Likely spam is left out. */
export function tallyRequests(db: Database, from: Instant, weeks: number, now: Instant): TallyGroup[] {
  const { createdAt, promiseKept, status, form, treatments, fromPage, campaign } = requests;
  const week = sql<number>`cast((${createdAt} - ${from}) / ${7 * DAY} as integer)`.as("week");
  return db
    .select({
      week,
      form,
      treatments,
      fromPage,
      campaign,
      requests: sql<number>`count(*)`,
      owed: sql<number>`total(${promiseKept} is not null or (${status} = 'new' and ${createdAt} < ${now - ANSWER_WITHIN}))`,
      inTime: sql<number>`total(${promiseKept})`,
      booked: sql<number>`count(${appointments.id})`,
      attended: sql<number>`total(${appointments.status} = 'attended')`,
    })
    .from(requests)
    .leftJoin(appointments, ownAppointment)
    .where(and(gte(createdAt, from), lt(createdAt, from + weeks * 7 * DAY), eq(sql`+${requests.suspectedSpam}`, 0)))
    .groupBy(sql`week`, form, treatments, fromPage, campaign)
    .all();
}

export function hasRequestsBefore(db: Database, at: Instant): boolean {
  return db.select({ id: requests.id }).from(requests).where(lt(requests.createdAt, at)).get() !== undefined;
}
