CREATE VIRTUAL TABLE `request_search` USING fts5(`text`, tokenize = 'trigram case_sensitive 1', columnsize = 0);
--> statement-breakpoint
-- Without this, an erased name would stay in the index until its part happened to be merged.
INSERT INTO `request_search` (`request_search`, `rank`) VALUES ('secure-delete', 1);
--> statement-breakpoint
CREATE TRIGGER `requests_leave_search` AFTER DELETE ON `requests` BEGIN
	DELETE FROM `request_search` WHERE `rowid` = old.`serial`;
END;
