// After a change here, `npm run migration -- --name what-changed` writes its migration.

import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { AppointmentDetails, AppointmentStatus } from "~/domain/appointment";
import type { DayWindow } from "~/domain/availability";
import type { Action } from "~/domain/changes";
import type { FileChange } from "~/domain/file-change";
import type { FollowUpReason } from "~/domain/follow-up";
import type { Span } from "~/domain/hours";
import type { Language } from "~/domain/language";
import type { Channel, MessageKind } from "~/domain/message";
import type { Companion, PatientRequest } from "~/domain/request-fields";
import type { Role } from "~/domain/roles";
import type { Flag, Status } from "~/domain/stored-request";

/** While a request is "booked", its appointment says how it stands. */
export type RequestStatus = Exclude<Status, "confirmed" | "attended" | "missed"> | "booked";

/** `request_search` (search.ts) and its trigger are written by hand. A migration that rebuilds this table must remake the trigger. */
export const requests = sqliteTable(
  "requests",
  {
    /** The order of arrival. */
    serial: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    token: text().notNull().unique(),
    createdAt: integer().notNull(),
    status: text().$type<RequestStatus>().notNull(),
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
    dentist: text(),
    companions: text({ mode: "json" }).$type<Companion[]>().notNull().default([]),
    party: text(),
    fromPage: text(),
    campaign: text(),
    subject: text().notNull(),
    message: text().notNull(),
    urgent: integer({ mode: "boolean" }).notNull(),
    suspectedSpam: integer({ mode: "boolean" }).notNull(),
    revision: integer().notNull().default(0),
    version: integer().notNull().default(0),
    promiseKept: integer({ mode: "boolean" }),
    flag: text().$type<Flag>(),
    answerBy: integer().notNull(),
    burst: text(),
    saidComing: integer({ mode: "boolean" }).notNull().default(false),
    wantsEarlier: integer({ mode: "boolean" }).notNull().default(false),
    /** Its place in the inbox, lowest first. Null when nobody is waiting. */
    queueRank: integer().generatedAlwaysAs(
      sql`case when burst is not null or (flag is null and status not in ('new', 'no-answer')) then null
        when flag = 'cancelled' then 2
        when urgent then suspected_spam
        when suspected_spam then 3
        when flag is null and status = 'no-answer' then 2
        else 1 end`,
    ),
  },
  (table) => [
    index("requests_by_arrival").on(table.createdAt),
    index("requests_by_answers").on(table.answersHash, table.createdAt),
    index("requests_by_phone").on(table.phone, table.createdAt),
    index("requests_by_booker").on(table.bookerPhone, table.createdAt).where(sql`booker_phone is not null`),
    index("requests_in_queue").on(table.queueRank, table.answerBy).where(sql`queue_rank is not null`),
    index("requests_by_party").on(table.party).where(sql`party is not null`),
    index("requests_by_burst").on(table.burst).where(sql`burst is not null`),
    index("requests_by_status").on(table.status, table.createdAt, table.suspectedSpam),
    index("requests_by_date").on(table.date, table.status),
    index("requests_by_promise").on(table.promiseKept, table.createdAt).where(sql`promise_kept is not null`),
    index("requests_in_doubt").on(table.suspectedSpam).where(sql`suspected_spam = 1`),
  ],
);

export const patients = sqliteTable(
  "patients",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    name: text().notNull(),
    phone: text(),
    email: text(),
    bookerName: text(),
    bookerPhone: text(),
    language: text().$type<Language>().notNull(),
  },
  (table) => [
    index("patients_by_phone").on(table.phone),
    index("patients_by_booker").on(table.bookerPhone).where(sql`booker_phone is not null`),
  ],
);

export const appointments = sqliteTable(
  "appointments",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    patientId: integer()
      .notNull()
      .references(() => patients.id, { onDelete: "cascade" }),
    /** The request that it came from, which gives it an ID and a private link. */
    requestSerial: integer().references(() => requests.serial, { onDelete: "cascade" }),
    status: text().$type<AppointmentStatus>().notNull(),
    branch: text().notNull(),
    date: text().notNull(),
    time: integer().notNull(),
    minutes: integer(),
    dentist: text(),
    treatments: text({ mode: "json" }).$type<string[]>().notNull(),
    despite: text({ mode: "json" }).$type<AppointmentDetails["despite"]>().notNull().default([]),
    byArrangement: integer({ mode: "boolean" }),
  },
  (table) => [
    uniqueIndex("appointments_by_request").on(table.requestSerial),
    index("appointments_by_patient").on(table.patientId),
    index("appointments_by_date").on(table.date, table.status),
    index("appointments_by_status").on(table.status, table.requestSerial),
  ],
);

/** What follows from an appointment. It goes when the appointment's status changes. */
export const followUps = sqliteTable(
  "follow_ups",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    appointmentId: integer()
      .notNull()
      .unique()
      .references(() => appointments.id, { onDelete: "cascade" }),
    reason: text().$type<FollowUpReason>().notNull(),
    dueOn: text().notNull(),
    lastBookedId: integer().notNull(),
    tries: integer().notNull().default(0),
    triedAt: integer(),
    stoppedAt: integer(),
    /** What isOpen() last said of it. It is stored so that the list to call never reads the closed ones. */
    open: integer({ mode: "boolean" }).notNull().default(true),
  },
  (table) => [
    index("follow_ups_open").on(table.open, table.reason, table.dueOn),
    index("follow_ups_by_try").on(table.triedAt).where(sql`tried_at is not null`),
    index("follow_ups_by_stop").on(table.stoppedAt).where(sql`stopped_at is not null`),
  ],
);

/** Times that were booked and then given up. Whether one is still free is the diary's to say. */
export const freedTimes = sqliteTable("freed_times", {
  id: integer().primaryKey({ autoIncrement: true }),
  /** Whose it was, so that it is not offered back to her. */
  requestId: text().references(() => requests.id, { onDelete: "set null" }),
  branch: text().notNull(),
  date: text().notNull(),
  time: integer().notNull(),
  minutes: integer(),
  at: integer().notNull(),
});

/** What a message or an entry in the history is about. It outlives an appointment that is taken back. */
const subject = {
  requestId: text().references(() => requests.id, { onDelete: "cascade" }),
  patientId: integer().references(() => patients.id, { onDelete: "cascade" }),
  appointmentId: integer().references(() => appointments.id, { onDelete: "set null" }),
};

/** Messages hold no text: each is written from its request at the moment of sending. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    ...subject,
    kind: text().$type<MessageKind>().notNull(),
    channel: text().$type<Channel>().notNull(),
    /** The request's revision when this was queued. */
    revision: integer().notNull(),
    /** In a recall's link that stops them. Unlike a private link, it never changes and opens nothing else. */
    stopToken: text(),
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
    /** Those of several staff addresses or devices that have it already, so that another try goes only to the rest. */
    reached: text({ mode: "json" }).$type<string[]>(),
  },
  (table) => [
    uniqueIndex("outbox_once").on(table.requestId, table.kind, table.channel, table.revision),
    index("outbox_in_order").on(table.state, table.channel, table.priority, table.nextTryAt),
    uniqueIndex("outbox_by_stop_token").on(table.stopToken).where(sql`stop_token is not null`),
    index("outbox_by_mailbox").on(table.mailbox, table.dueAt),
    index("outbox_by_patient").on(table.patientId).where(sql`patient_id is not null`),
    index("outbox_by_appointment").on(table.appointmentId).where(sql`appointment_id is not null`),
  ],
);

/** Who did what, and when. Notes are entries too. */
export const history = sqliteTable(
  "history",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    ...subject,
    at: integer().notNull(),
    /** A name and not a reference, so that it outlives the account. Null is the patient. */
    who: text(),
    action: text().$type<Action>().notNull(),
    branch: text(),
    date: text(),
    time: integer(),
    note: text().notNull(),
  },
  (table) => [
    index("history_by_request").on(table.requestId),
    index("history_by_patient").on(table.patientId).where(sql`patient_id is not null`),
    index("history_by_appointment").on(table.appointmentId).where(sql`appointment_id is not null`),
  ],
);

export const staff = sqliteTable("staff", {
  id: integer().primaryKey({ autoIncrement: true }),
  name: text().notNull(),
  /** The name as it is compared at sign-in. */
  nameKey: text().notNull().unique(),
  passwordHash: text().notNull(),
  role: text().$type<Role>().notNull().default("reception"),
});

export const signIns = sqliteTable("sign_ins", {
  /** Only the hash is kept, so a copy of the database opens nothing. */
  tokenHash: text().primaryKey(),
  staffId: integer()
    .notNull()
    .references(() => staff.id, { onDelete: "cascade" }),
  expiresAt: integer().notNull(),
});

/** A browser that gets alerts by Web Push. It outlasts a sign-in, but not its account or its password. */
export const devices = sqliteTable("devices", {
  id: integer().primaryKey({ autoIncrement: true }),
  staffId: integer()
    .notNull()
    .references(() => staff.id, { onDelete: "cascade" }),
  /** Of the cookie by which this browser is known. */
  tokenHash: text().notNull().unique(),
  name: text().notNull(),
  endpoint: text().notNull().unique(),
  p256dh: text().notNull(),
  auth: text().notNull(),
  /** "gone" is a subscription that its push service has ended. */
  state: text().$type<"untried" | "working" | "failing" | "gone">().notNull().default("untried"),
  triedAt: integer(),
  /** The push service has asked to be left alone until then. */
  retryAt: integer(),
  problem: text(),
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

/** What the owner has set at the desk, under the names of the environment's settings, and the keys that sign alerts. */
export const savedSettings = sqliteTable("saved_settings", {
  name: text().primaryKey(),
  value: text().notNull(),
});

/** The history of the content folder. */
export const contentChanges = sqliteTable("content_changes", {
  id: integer().primaryKey({ autoIncrement: true }),
  at: integer().notNull(),
  /** Null is an edit to the files themselves. */
  who: text(),
  summary: text().notNull(),
  files: text({ mode: "json" }).$type<FileChange[]>().notNull(),
});

/** One dentist's time off. The public is told nothing of it. */
export const leave = sqliteTable("leave", {
  id: integer().primaryKey({ autoIncrement: true }),
  dentist: text().notNull(),
  firstDay: text().notNull(),
  lastDay: text().notNull(),
  hours: text({ mode: "json" }).$type<Span>(),
  who: text().notNull(),
  at: integer().notNull(),
});

/** A dentist's link to her own visits. Only the hash is kept, so the link is shown once. */
export const calendarLinks = sqliteTable("calendar_links", {
  dentist: text().primaryKey(),
  tokenHash: text().notNull().unique(),
  who: text().notNull(),
  at: integer().notNull(),
});
