// After a change here, `npx drizzle-kit generate --name what-changed` writes its migration.
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { DayWindow } from "~/domain/availability";
import type { Language } from "~/domain/language";
import type { Channel, MessageKind } from "~/domain/message";
import type { PatientRequest } from "~/domain/request";
import type { Status } from "~/domain/status";

export const requests = sqliteTable(
  "requests",
  {
    /** The order of arrival. */
    serial: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    token: text().notNull().unique(),
    createdAt: integer().notNull(),
    status: text().$type<Status>().notNull(),
    answersHash: text().notNull(),
    form: text().$type<PatientRequest["form"]>().notNull(),
    language: text().$type<Language>().notNull(),
    name: text().notNull(),
    phone: text(),
    email: text(),
    bookerName: text(),
    bookerPhone: text(),
    branch: text(),
    date: text(),
    time: integer(),
    window: text().$type<DayWindow>(),
    treatments: text({ mode: "json" }).$type<string[]>().notNull(),
    service: text(),
    subject: text().notNull(),
    message: text().notNull(),
    urgent: integer({ mode: "boolean" }).notNull(),
    suspectedSpam: integer({ mode: "boolean" }).notNull(),
    visitBranch: text(),
    visitDate: text(),
    visitTime: integer(),
    revision: integer().notNull().default(0),
  },
  (table) => [
    index("requests_by_answers").on(table.answersHash, table.createdAt),
    index("requests_by_phone").on(table.phone, table.createdAt),
  ],
);

/** Messages hold no text: each is written from its request at the moment of sending. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    requestId: text()
      .notNull()
      .references(() => requests.id, { onDelete: "cascade" }),
    kind: text().$type<MessageKind>().notNull(),
    channel: text().$type<Channel>().notNull(),
    /** The request's revision when this was queued. */
    revision: integer().notNull(),
    /** The mailbox that a receipt counts against. */
    mailbox: text(),
    /** "dropped" was out of date before it could be sent. */
    state: text().$type<"waiting" | "sent" | "failed" | "dropped">().notNull().default("waiting"),
    /** When it should have gone out. */
    dueAt: integer().notNull(),
    nextTryAt: integer().notNull(),
    attempts: integer().notNull().default(0),
    /** Why the last try failed. */
    problem: text(),
  },
  (table) => [
    uniqueIndex("outbox_once").on(table.requestId, table.kind, table.channel, table.revision),
    index("outbox_by_turn").on(table.state, table.channel, table.nextTryAt),
    index("outbox_by_mailbox").on(table.mailbox, table.dueAt),
  ],
);
