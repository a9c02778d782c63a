// After a change here, `npx drizzle-kit generate --name what-changed` writes its migration.
import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { DayWindow } from "~/domain/availability";
import type { Action, Flag } from "~/domain/desk";
import type { Span } from "~/domain/hours";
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
    /** Of the form's key and the answers. */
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
    version: integer().notNull().default(0),
    promiseKept: integer({ mode: "boolean" }),
    flag: text().$type<Flag>(),
    flaggedAt: integer(),
    answerBy: integer().notNull().default(0),
    burst: text(),
    byArrangement: integer({ mode: "boolean" }).notNull().default(true),
    /** Its place in the inbox, lowest first. Null when nobody is waiting. */
    turn: integer().generatedAlwaysAs(
      sql`case when flag is null and status not in ('new', 'no-answer') then null
        when flag = 'cancelled' then 2
        when urgent then suspected_spam
        when suspected_spam then 3
        when flag is null and status = 'no-answer' then 2
        else 1 end`,
    ),
    waitingSince: integer().generatedAlwaysAs(
      sql`case when status = 'new' then created_at else coalesce(flagged_at, created_at) end`,
    ),
    /** The day that is booked, or else the one asked for. */
    day: text().generatedAlwaysAs(sql`coalesce(visit_date, date)`),
  },
  (table) => [
    index("requests_by_answers").on(table.answersHash, table.createdAt),
    index("requests_by_phone").on(table.phone, table.createdAt),
    index("requests_by_booker").on(table.bookerPhone, table.createdAt).where(sql`booker_phone is not null`),
    index("requests_in_queue").on(table.turn, table.answerBy).where(sql`turn is not null and burst is null`),
    index("requests_by_burst").on(table.burst).where(sql`burst is not null`),
    index("requests_by_status").on(table.status, table.createdAt, table.suspectedSpam),
    index("requests_by_day").on(table.day, table.status, table.createdAt),
    index("requests_by_promise").on(table.promiseKept, table.createdAt).where(sql`promise_kept is not null`),
    index("requests_in_doubt").on(table.suspectedSpam).where(sql`suspected_spam = 1`),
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
    /** The mailbox whose daily limit it counts against. */
    mailbox: text(),
    /** "held" invites to a time that is now closed; "dropped" was out of date before it could be sent. */
    state: text().$type<"waiting" | "held" | "sent" | "failed" | "dropped">().notNull().default("waiting"),
    /** When it should have gone out. */
    dueAt: integer().notNull(),
    nextTryAt: integer().notNull(),
    attempts: integer().notNull().default(0),
    /** How many tries ended without word of whether it had been taken. */
    unanswered: integer().notNull().default(0),
    /** Lowest first. */
    priority: integer().notNull().default(1),
    /** Why the last try failed. */
    problem: text(),
    /** Those of several staff addresses that have it already, so that another try goes only to the rest. */
    reached: text({ mode: "json" }).$type<string[]>(),
  },
  (table) => [
    uniqueIndex("outbox_once").on(table.requestId, table.kind, table.channel, table.revision),
    index("outbox_by_turn").on(table.state, table.channel, table.priority, table.nextTryAt),
    index("outbox_by_mailbox").on(table.mailbox, table.dueAt),
  ],
);

/** Who did what to a request, and when. Notes are entries too. */
export const history = sqliteTable(
  "history",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    requestId: text()
      .notNull()
      .references(() => requests.id, { onDelete: "cascade" }),
    at: integer().notNull(),
    /** A name and not a reference, so that it outlives the account. Null is the patient. */
    who: text(),
    action: text().$type<Action>().notNull(),
    branch: text(),
    date: text(),
    time: integer(),
    note: text().notNull(),
  },
  (table) => [index("history_by_request").on(table.requestId)],
);

export const staff = sqliteTable("staff", {
  id: integer().primaryKey({ autoIncrement: true }),
  name: text().notNull(),
  /** The name as it is compared at sign-in. */
  nameKey: text().notNull().unique(),
  passwordHash: text().notNull(),
});

export const signIns = sqliteTable("sign_ins", {
  /** Only the hash is kept, so a copy of the database opens nothing. */
  tokenHash: text().primaryKey(),
  staffId: integer()
    .notNull()
    .references(() => staff.id, { onDelete: "cascade" }),
  expiresAt: integer().notNull(),
});

export const closures = sqliteTable("closures", {
  id: integer().primaryKey({ autoIncrement: true }),
  branch: text(),
  firstDay: text().notNull(),
  lastDay: text().notNull(),
  hours: text({ mode: "json" }).$type<Span>(),
  reason: text().notNull(),
  who: text().notNull(),
  at: integer().notNull(),
});
