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
	`revision` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `requests_id_unique` ON `requests` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `requests_token_unique` ON `requests` (`token`);--> statement-breakpoint
CREATE INDEX `requests_by_answers` ON `requests` (`answers_hash`,`created_at`);--> statement-breakpoint
CREATE INDEX `requests_by_phone` ON `requests` (`phone`,`created_at`);