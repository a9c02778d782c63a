import { eq } from "drizzle-orm";
import type { Database } from "./database";
import { closures } from "./schema";

export type DeskClosure = typeof closures.$inferSelect;

export function listClosures(db: Database): DeskClosure[] {
  return db.select().from(closures).orderBy(closures.firstDay, closures.id).all();
}

/** Call inside write(). A closure that is sent twice is kept once. */
export function addClosure(db: Database, closure: Omit<DeskClosure, "id">): void {
  const keyOf = ({ branch, firstDay, lastDay, hours, reason }: typeof closure): string =>
    JSON.stringify([branch, firstDay, lastDay, hours, reason]);
  if (!listClosures(db).map(keyOf).includes(keyOf(closure))) db.insert(closures).values(closure).run();
}

/** Call inside write(). */
export function removeClosure(db: Database, id: number): void {
  db.delete(closures).where(eq(closures.id, id)).run();
}
