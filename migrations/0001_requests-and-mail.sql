DROP INDEX `requests_by_turn`;--> statement-breakpoint
ALTER TABLE `requests` ADD `answer_by` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `requests` ADD `burst` text;--> statement-breakpoint
ALTER TABLE `requests` ADD `by_arrangement` integer DEFAULT true NOT NULL;--> statement-breakpoint
CREATE INDEX `requests_in_queue` ON `requests` (`turn`,`answer_by`) WHERE turn is not null and burst is null;--> statement-breakpoint
CREATE INDEX `requests_by_burst` ON `requests` (`burst`) WHERE burst is not null;--> statement-breakpoint
DROP INDEX `outbox_by_turn`;--> statement-breakpoint
ALTER TABLE `outbox` ADD `unanswered` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `outbox` ADD `priority` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
CREATE INDEX `outbox_by_turn` ON `outbox` (`state`,`channel`,`priority`,`next_try_at`);--> statement-breakpoint
UPDATE `requests` SET `answer_by` = `waiting_since` + 86400000;
