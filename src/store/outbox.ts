import { and, count, eq, gt, lt } from "drizzle-orm";
import type { Instant } from "~/domain/time";
import type { Database } from "./database";
import { outbox } from "./schema";

export type OutboxMessage = typeof outbox.$inferSelect;
export type NewMessage = Pick<OutboxMessage, "requestId" | "kind" | "channel" | "revision" | "mailbox" | "dueAt">;

/** Call inside write(). A message that is already there is left as it is. */
export function addMessages(db: Database, messages: NewMessage[]): void {
  if (messages.length === 0) return;
  const rows = messages.map((message) => ({ ...message, nextTryAt: message.dueAt }));
  db.insert(outbox).values(rows).onConflictDoNothing().run();
}

export function countToMailbox(db: Database, mailbox: string, since: Instant): number {
  const recent = and(eq(outbox.mailbox, mailbox), gt(outbox.dueAt, since));
  return db.select({ total: count() }).from(outbox).where(recent).get()?.total ?? 0;
}

export function countOverdue(db: Database, dueBefore: Instant): number {
  const overdue = and(eq(outbox.state, "waiting"), lt(outbox.dueAt, dueBefore));
  return db.select({ total: count() }).from(outbox).where(overdue).get()?.total ?? 0;
}

export function countFailed(db: Database): number {
  return db.select({ total: count() }).from(outbox).where(eq(outbox.state, "failed")).get()?.total ?? 0;
}
