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
CREATE UNIQUE INDEX `staff_nameKey_unique` ON `staff` (`name_key`);--> statement-breakpoint
ALTER TABLE `requests` ADD `version` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `requests` ADD `promise_kept` integer;--> statement-breakpoint
ALTER TABLE `requests` ADD `flag` text;--> statement-breakpoint
ALTER TABLE `requests` ADD `flagged_at` integer;--> statement-breakpoint
ALTER TABLE `requests` ADD `turn` integer GENERATED ALWAYS AS (case when flag is null and status not in ('new', 'no-answer') then null
        when flag = 'cancelled' then 2
        when urgent then suspected_spam
        when suspected_spam then 3
        when flag is null and status = 'no-answer' then 2
        else 1 end) VIRTUAL;--> statement-breakpoint
ALTER TABLE `requests` ADD `waiting_since` integer GENERATED ALWAYS AS (case when status = 'new' then created_at else coalesce(flagged_at, created_at) end) VIRTUAL;--> statement-breakpoint
ALTER TABLE `requests` ADD `day` text GENERATED ALWAYS AS (coalesce(visit_date, date)) VIRTUAL;--> statement-breakpoint
CREATE INDEX `requests_by_booker` ON `requests` (`booker_phone`,`created_at`) WHERE booker_phone is not null;--> statement-breakpoint
CREATE INDEX `requests_by_turn` ON `requests` (`turn`,`waiting_since`) WHERE turn is not null;--> statement-breakpoint
CREATE INDEX `requests_by_status` ON `requests` (`status`,`created_at`,`suspected_spam`);--> statement-breakpoint
CREATE INDEX `requests_by_day` ON `requests` (`day`,`status`,`created_at`);--> statement-breakpoint
CREATE INDEX `requests_by_promise` ON `requests` (`promise_kept`,`created_at`) WHERE promise_kept is not null;--> statement-breakpoint
CREATE INDEX `requests_in_doubt` ON `requests` (`suspected_spam`) WHERE suspected_spam = 1;