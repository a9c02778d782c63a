import { desc, eq, lt, sql } from "drizzle-orm";
import type { Database } from "./database";
import { contentChanges } from "./schema";

export type ContentChange = typeof contentChanges.$inferSelect;

/** Call inside write(). */
export function addContentChange(db: Database, change: Omit<ContentChange, "id">): void {
  db.insert(contentChanges).values(change).run();
}

export function findContentChange(db: Database, id: number): ContentChange | null {
  return db.select().from(contentChanges).where(eq(contentChanges.id, id)).get() ?? null;
}

/** Newest first. */
export function listContentChanges(db: Database, beforeId: number | null, most: number): ContentChange[] {
  const older = beforeId ? lt(contentChanges.id, beforeId) : sql`true`;
  return db.select().from(contentChanges).where(older).orderBy(desc(contentChanges.id)).limit(most).all();
}
