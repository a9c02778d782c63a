CREATE TABLE `closures` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`branch` text,
	`first_day` text NOT NULL,
	`last_day` text NOT NULL,
	`hours` text,
	`reason` text NOT NULL,
	`who` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `history` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`request_id` text NOT NULL,
	`at` integer NOT NULL,
	`who` text,
	`action` text NOT NULL,
	`branch` text,
	`date` text,
	`time` integer,
	`note` text NOT NULL,
	FOREIGN KEY (`request_id`) REFERENCES `requests`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `history_by_request` ON `history` (`request_id`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`request_id` text NOT NULL,
	`kind` text NOT NULL,
	`channel` text NOT NULL,
	`revision` integer NOT NULL,
	`mailbox` text,
	`state` text DEFAULT 'waiting' NOT NULL,
	`due_at` integer NOT NULL,
	`next_try_at` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`problem` text,
	`reached` text,
	FOREIGN KEY (`request_id`) REFERENCES `requests`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_once` ON `outbox` (`request_id`,`kind`,`channel`,`revision`);--> statement-breakpoint
CREATE INDEX `outbox_by_turn` ON `outbox` (`state`,`channel`,`next_try_at`);--> statement-breakpoint
CREATE INDEX `outbox_by_mailbox` ON `outbox` (`mailbox`,`due_at`);--> statement-breakpoint
CREATE TABLE `requests` (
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
	`visit_branch` text,
	`visit_date` text,
	`visit_time` integer,
	`revision` integer DEFAULT 0 NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`promise_kept` integer,
	`flag` text,
	`flagged_at` integer,
	`turn` integer GENERATED ALWAYS AS (case when flag is null and status not in ('new', 'no-answer') then null
        when flag = 'cancelled' then 2
        when urgent then suspected_spam
        when suspected_spam then 3
        when flag is null and status = 'no-answer' then 2
        else 1 end) VIRTUAL,
	`waiting_since` integer GENERATED ALWAYS AS (case when status = 'new' then created_at else coalesce(flagged_at, created_at) end) VIRTUAL,
	`day` text GENERATED ALWAYS AS (coalesce(visit_date, date)) VIRTUAL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `requests_id_unique` ON `requests` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `requests_token_unique` ON `requests` (`token`);--> statement-breakpoint
CREATE INDEX `requests_by_answers` ON `requests` (`answers_hash`,`created_at`);--> statement-breakpoint
CREATE INDEX `requests_by_phone` ON `requests` (`phone`,`created_at`);--> statement-breakpoint
CREATE INDEX `requests_by_booker` ON `requests` (`booker_phone`,`created_at`) WHERE booker_phone is not null;--> statement-breakpoint
CREATE INDEX `requests_by_turn` ON `requests` (`turn`,`waiting_since`) WHERE turn is not null;--> statement-breakpoint
CREATE INDEX `requests_by_status` ON `requests` (`status`,`created_at`,`suspected_spam`);--> statement-breakpoint
CREATE INDEX `requests_by_day` ON `requests` (`day`,`status`,`created_at`);--> statement-breakpoint
CREATE INDEX `requests_by_promise` ON `requests` (`promise_kept`,`created_at`) WHERE promise_kept is not null;--> statement-breakpoint
CREATE INDEX `requests_in_doubt` ON `requests` (`suspected_spam`) WHERE suspected_spam = 1;--> statement-breakpoint
CREATE TABLE `sign_ins` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`staff_id` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`staff_id`) REFERENCES `staff`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `staff` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`password_hash` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `staff_nameKey_unique` ON `staff` (`name_key`);
--> statement-breakpoint
CREATE VIRTUAL TABLE `request_search` USING fts5(`text`, tokenize = 'trigram case_sensitive 1', columnsize = 0);
--> statement-breakpoint
-- Without this, an erased name would stay in the index until its part happened to be merged.
INSERT INTO `request_search` (`request_search`, `rank`) VALUES ('secure-delete', 1);
--> statement-breakpoint
CREATE TRIGGER `requests_leave_search` AFTER DELETE ON `requests` BEGIN
	DELETE FROM `request_search` WHERE `rowid` = old.`serial`;
END;
