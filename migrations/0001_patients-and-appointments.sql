-- Direction overrides let typed text disguise what stands beside it.
UPDATE `requests` SET
	name = replace(replace(replace(replace(replace(replace(replace(replace(replace(name, char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), ''),
	booker_name = replace(replace(replace(replace(replace(replace(replace(replace(replace(booker_name, char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), ''),
	subject = replace(replace(replace(replace(replace(replace(replace(replace(replace(subject, char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), ''),
	message = replace(replace(replace(replace(replace(replace(replace(replace(replace(message, char(8234), ''), char(8235), ''), char(8236), ''), char(8237), ''), char(8238), ''), char(8294), ''), char(8295), ''), char(8296), ''), char(8297), '')
WHERE name || coalesce(booker_name, '') || subject || message GLOB '*[' || char(8234, 45, 8238, 8294, 45, 8297) || ']*';
--> statement-breakpoint
CREATE TABLE `patients` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`phone` text,
	`email` text,
	`booker_name` text,
	`booker_phone` text,
	`language` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `appointments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`patient_id` integer NOT NULL,
	`request_serial` integer,
	`status` text NOT NULL,
	`branch` text NOT NULL,
	`date` text NOT NULL,
	`time` integer NOT NULL,
	`minutes` integer,
	`dentist` text,
	`treatments` text NOT NULL,
	`by_arrangement` integer,
	FOREIGN KEY (`patient_id`) REFERENCES `patients`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`request_serial`) REFERENCES `requests`(`serial`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
-- Booked rows are one patient only where both name and phone are the same. She has the latest one's details.
-- Format 1 did not record a booking outside the branches' own days, so the server works that out from the hours.
INSERT INTO `appointments` (id, patient_id, request_serial, status, branch, date, time, treatments, by_arrangement)
SELECT serial, iif(phone IS NULL, serial, max(serial) OVER (PARTITION BY phone, lower(name))), serial,
	iif(status IN ('confirmed', 'attended', 'missed'), status, 'cancelled'), visit_branch, visit_date, visit_time, treatments, NULL
FROM `requests` WHERE visit_date IS NOT NULL;
--> statement-breakpoint
INSERT INTO `patients` (id, name, phone, email, booker_name, booker_phone, language)
SELECT serial, name, phone, email, booker_name, booker_phone, language
FROM `requests` WHERE serial IN (SELECT patient_id FROM appointments);
--> statement-breakpoint
CREATE UNIQUE INDEX `appointments_by_request` ON `appointments` (`request_serial`);
--> statement-breakpoint
CREATE INDEX `appointments_by_patient` ON `appointments` (`patient_id`);
--> statement-breakpoint
CREATE INDEX `appointments_by_date` ON `appointments` (`date`,`status`);
--> statement-breakpoint
CREATE INDEX `appointments_by_status` ON `appointments` (`status`,`request_serial`);
--> statement-breakpoint
CREATE INDEX `patients_by_phone` ON `patients` (`phone`);
--> statement-breakpoint
CREATE TABLE `new_history` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`request_id` text,
	`patient_id` integer,
	`appointment_id` integer,
	`at` integer NOT NULL,
	`who` text,
	`action` text NOT NULL,
	`branch` text,
	`date` text,
	`time` integer,
	`note` text NOT NULL,
	FOREIGN KEY (`request_id`) REFERENCES `requests`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`patient_id`) REFERENCES `patients`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`appointment_id`) REFERENCES `appointments`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
INSERT INTO `new_history` (id, request_id, at, who, action, branch, date, time, note, appointment_id)
SELECT id, request_id, at, who, action, branch, date, time, note,
	(SELECT appointments.id FROM appointments JOIN requests ON serial = request_serial WHERE requests.id = history.request_id)
FROM `history`;
--> statement-breakpoint
DELETE FROM `sqlite_sequence` WHERE `name` = 'new_history';
--> statement-breakpoint
UPDATE `sqlite_sequence` SET `name` = 'new_history' WHERE `name` = 'history';
--> statement-breakpoint
CREATE TABLE `new_outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`request_id` text,
	`patient_id` integer,
	`appointment_id` integer,
	`kind` text NOT NULL,
	`channel` text NOT NULL,
	`revision` integer NOT NULL,
	`mailbox` text,
	`state` text DEFAULT 'waiting' NOT NULL,
	`due_at` integer NOT NULL,
	`next_try_at` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`unanswered` integer DEFAULT 0 NOT NULL,
	`priority` integer DEFAULT 1 NOT NULL,
	`problem` text,
	`reached` text,
	FOREIGN KEY (`request_id`) REFERENCES `requests`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`patient_id`) REFERENCES `patients`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`appointment_id`) REFERENCES `appointments`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
INSERT INTO `new_outbox` (id, request_id, kind, channel, revision, mailbox, state, due_at, next_try_at, attempts, problem, reached, appointment_id, priority)
SELECT id, request_id, kind, channel, revision, mailbox, state, due_at, next_try_at, attempts, problem, reached,
	(SELECT appointments.id FROM appointments JOIN requests ON serial = request_serial WHERE requests.id = outbox.request_id),
	iif(kind IN ('request', 'deadline', 'patient-cancelled', 'patient-asked-to-move'), 1, 2)
FROM `outbox`;
--> statement-breakpoint
DELETE FROM `sqlite_sequence` WHERE `name` = 'new_outbox';
--> statement-breakpoint
UPDATE `sqlite_sequence` SET `name` = 'new_outbox' WHERE `name` = 'outbox';
--> statement-breakpoint
CREATE TABLE `new_requests` (
	`serial` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`token` text NOT NULL,
	`created_at` integer NOT NULL,
	`status` text NOT NULL,
	`answers_hash` text NOT NULL,
	`form` text NOT NULL,
	`language` text NOT NULL,
	`name` text NOT NULL,
	`phone` text,
	`email` text,
	`booker_name` text,
	`booker_phone` text,
	`branch` text,
	`date` text,
	`time` integer,
	`window` text,
	`treatments` text NOT NULL,
	`service` text,
	`subject` text NOT NULL,
	`message` text NOT NULL,
	`urgent` integer NOT NULL,
	`suspected_spam` integer NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`promise_kept` integer,
	`flag` text,
	`answer_by` integer NOT NULL,
	`burst` text,
	`queue_rank` integer GENERATED ALWAYS AS (case when burst is not null or (flag is null and status not in ('new', 'no-answer')) then null
        when flag = 'cancelled' then 2
        when urgent then suspected_spam
        when suspected_spam then 3
        when flag is null and status = 'no-answer' then 2
        else 1 end) VIRTUAL
);
--> statement-breakpoint
INSERT INTO `new_requests` (serial, id, token, created_at, answers_hash, form, language, name, phone, email, booker_name, booker_phone,
	branch, date, time, window, treatments, service, subject, message, urgent, suspected_spam, revision, version,
	promise_kept, flag, status, answer_by)
SELECT serial, id, token, created_at, answers_hash, form, language, name, phone, email, booker_name, booker_phone,
	branch, date, time, window, treatments, service, subject, message, urgent, suspected_spam, revision, version,
	promise_kept, flag,
	iif(status IN ('confirmed', 'attended', 'missed'), 'booked', status),
	-- A day after it began to wait, or at the time asked for (in India) if that is sooner.
	min(waiting_since + 86400000, coalesce(iif(status = 'new', unixepoch(date) * 1000 + (time - 330) * 60000, NULL), 9e15))
FROM `requests`;
--> statement-breakpoint
DELETE FROM `sqlite_sequence` WHERE `name` = 'new_requests';
--> statement-breakpoint
UPDATE `sqlite_sequence` SET `name` = 'new_requests' WHERE `name` = 'requests';
--> statement-breakpoint
DROP TABLE `history`;
--> statement-breakpoint
ALTER TABLE `new_history` RENAME TO `history`;
--> statement-breakpoint
DROP TABLE `outbox`;
--> statement-breakpoint
ALTER TABLE `new_outbox` RENAME TO `outbox`;
--> statement-breakpoint
DROP TABLE `requests`;
--> statement-breakpoint
ALTER TABLE `new_requests` RENAME TO `requests`;
--> statement-breakpoint
CREATE INDEX `history_by_request` ON `history` (`request_id`);
--> statement-breakpoint
CREATE INDEX `history_by_patient` ON `history` (`patient_id`) WHERE patient_id is not null;
--> statement-breakpoint
CREATE INDEX `history_by_appointment` ON `history` (`appointment_id`) WHERE appointment_id is not null;
--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_once` ON `outbox` (`request_id`,`kind`,`channel`,`revision`);
--> statement-breakpoint
CREATE INDEX `outbox_in_order` ON `outbox` (`state`,`channel`,`priority`,`next_try_at`);
--> statement-breakpoint
CREATE INDEX `outbox_by_mailbox` ON `outbox` (`mailbox`,`due_at`);
--> statement-breakpoint
CREATE INDEX `outbox_by_patient` ON `outbox` (`patient_id`) WHERE patient_id is not null;
--> statement-breakpoint
CREATE INDEX `outbox_by_appointment` ON `outbox` (`appointment_id`) WHERE appointment_id is not null;
--> statement-breakpoint
CREATE UNIQUE INDEX `requests_id_unique` ON `requests` (`id`);
--> statement-breakpoint
CREATE UNIQUE INDEX `requests_token_unique` ON `requests` (`token`);
--> statement-breakpoint
CREATE INDEX `requests_by_answers` ON `requests` (`answers_hash`,`created_at`);
--> statement-breakpoint
CREATE INDEX `requests_by_phone` ON `requests` (`phone`,`created_at`);
--> statement-breakpoint
CREATE INDEX `requests_by_booker` ON `requests` (`booker_phone`,`created_at`) WHERE booker_phone is not null;
--> statement-breakpoint
CREATE INDEX `requests_in_queue` ON `requests` (`queue_rank`,`answer_by`) WHERE queue_rank is not null;
--> statement-breakpoint
CREATE INDEX `requests_by_burst` ON `requests` (`burst`) WHERE burst is not null;
--> statement-breakpoint
CREATE INDEX `requests_by_status` ON `requests` (`status`,`created_at`,`suspected_spam`);
--> statement-breakpoint
CREATE INDEX `requests_by_date` ON `requests` (`date`,`status`);
--> statement-breakpoint
CREATE INDEX `requests_by_promise` ON `requests` (`promise_kept`,`created_at`) WHERE promise_kept is not null;
--> statement-breakpoint
CREATE INDEX `requests_in_doubt` ON `requests` (`suspected_spam`) WHERE suspected_spam = 1;
--> statement-breakpoint
-- Dropping the table took this along.
CREATE TRIGGER `requests_leave_search` AFTER DELETE ON `requests` BEGIN
	DELETE FROM `request_search` WHERE `rowid` = old.`serial`;
END;
