CREATE TABLE `devices` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`staff_id` integer NOT NULL,
	`token_hash` text NOT NULL,
	`name` text NOT NULL,
	`endpoint` text NOT NULL,
	`p256dh` text NOT NULL,
	`auth` text NOT NULL,
	`state` text DEFAULT 'untried' NOT NULL,
	`tried_at` integer,
	`retry_at` integer,
	`problem` text,
	FOREIGN KEY (`staff_id`) REFERENCES `staff`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `devices_tokenHash_unique` ON `devices` (`token_hash`);--> statement-breakpoint
CREATE UNIQUE INDEX `devices_endpoint_unique` ON `devices` (`endpoint`);--> statement-breakpoint
CREATE TABLE `follow_ups` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`appointment_id` integer NOT NULL,
	`reason` text NOT NULL,
	`due_on` text NOT NULL,
	`last_booked_id` integer NOT NULL,
	`tries` integer DEFAULT 0 NOT NULL,
	`tried_at` integer,
	`stopped_at` integer,
	`open` integer DEFAULT true NOT NULL,
	FOREIGN KEY (`appointment_id`) REFERENCES `appointments`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `follow_ups_appointmentId_unique` ON `follow_ups` (`appointment_id`);--> statement-breakpoint
CREATE INDEX `follow_ups_open` ON `follow_ups` (`open`,`reason`,`due_on`);--> statement-breakpoint
CREATE INDEX `follow_ups_by_try` ON `follow_ups` (`tried_at`) WHERE tried_at is not null;--> statement-breakpoint
CREATE INDEX `follow_ups_by_stop` ON `follow_ups` (`stopped_at`) WHERE stopped_at is not null;--> statement-breakpoint
CREATE TABLE `freed_times` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`request_id` text,
	`branch` text NOT NULL,
	`date` text NOT NULL,
	`time` integer NOT NULL,
	`minutes` integer,
	`at` integer NOT NULL,
	FOREIGN KEY (`request_id`) REFERENCES `requests`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
ALTER TABLE `outbox` ADD `stop_token` text;--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_by_stop_token` ON `outbox` (`stop_token`) WHERE stop_token is not null;--> statement-breakpoint
ALTER TABLE `requests` ADD `from_page` text;--> statement-breakpoint
ALTER TABLE `requests` ADD `campaign` text;--> statement-breakpoint
ALTER TABLE `requests` ADD `said_coming` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `requests` ADD `wants_earlier` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `requests_by_arrival` ON `requests` (`created_at`);--> statement-breakpoint
CREATE INDEX `patients_by_booker` ON `patients` (`booker_phone`) WHERE booker_phone is not null;--> statement-breakpoint
INSERT INTO `follow_ups` (`appointment_id`, `last_booked_id`, `reason`, `due_on`, `open`)
SELECT `id`, `id`, 'no-show', `date`, NOT EXISTS (
	SELECT 1 FROM `appointments` `later` WHERE `later`.`patient_id` = `missed`.`patient_id` AND +`later`.`status` <> 'cancelled'
	AND (+`later`.`date`, `later`.`time`, `later`.`id`) > (`missed`.`date`, `missed`.`time`, `missed`.`id`)
) FROM `appointments` `missed` WHERE `status` = 'missed';--> statement-breakpoint
UPDATE `requests` SET `from_page` = '/services/' || `service` WHERE `service` IS NOT NULL;--> statement-breakpoint
-- Deleting row by row would be slow, as each is overwritten.
DROP TABLE `request_search`;--> statement-breakpoint
CREATE VIRTUAL TABLE `request_search` USING fts5(`text`, tokenize = 'trigram case_sensitive 1', columnsize = 0);--> statement-breakpoint
INSERT INTO `request_search` (`request_search`, `rank`) VALUES ('secure-delete', 1);--> statement-breakpoint
INSERT INTO `request_search` (`rowid`, `text`)
SELECT `serial`, search_text(json_object('id', `id`, 'name', `name`, 'phone', `phone`, 'email', `email`,
	'bookerName', `booker_name`, 'bookerPhone', `booker_phone`)) FROM `requests`;
