CREATE TABLE `calendar_links` (
	`dentist` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`who` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `calendar_links_tokenHash_unique` ON `calendar_links` (`token_hash`);--> statement-breakpoint
CREATE TABLE `leave` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`dentist` text NOT NULL,
	`first_day` text NOT NULL,
	`last_day` text NOT NULL,
	`hours` text,
	`who` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `appointments` ADD `despite` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `requests` ADD `dentist` text;--> statement-breakpoint
ALTER TABLE `requests` ADD `companions` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `requests` ADD `party` text;--> statement-breakpoint
CREATE INDEX `requests_by_party` ON `requests` (`party`) WHERE party is not null;