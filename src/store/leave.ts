import { eq, gte } from "drizzle-orm";
import type { IsoDate } from "~/domain/time";
import type { Database } from "./database";
import { leave } from "./schema";

export type StoredLeave = typeof leave.$inferSelect;

/** All that lasts until `day` or later. */
export function listLeave(db: Database, day: IsoDate): StoredLeave[] {
  return db.select().from(leave).where(gte(leave.lastDay, day)).orderBy(leave.firstDay, leave.id).all();
}

/** Call inside write(). Leave that is sent twice is kept once. */
export function addLeave(db: Database, one: Omit<StoredLeave, "id">): void {
  const keyOf = ({ dentist, firstDay, lastDay, hours }: typeof one): string =>
    JSON.stringify([dentist, firstDay, lastDay, hours]);
  if (!listLeave(db, one.lastDay).map(keyOf).includes(keyOf(one))) db.insert(leave).values(one).run();
}

/** Call inside write(). */
export function removeLeave(db: Database, id: number): void {
  db.delete(leave).where(eq(leave.id, id)).run();
}
