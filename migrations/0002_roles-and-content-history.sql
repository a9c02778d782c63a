CREATE TABLE `content_changes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` integer NOT NULL,
	`who` text,
	`summary` text NOT NULL,
	`files` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `saved_settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `staff` ADD `role` text DEFAULT 'reception' NOT NULL;--> statement-breakpoint
UPDATE `staff` SET `role` = 'owner' WHERE `id` = (SELECT min(`id`) FROM `staff`);
