CREATE TABLE `base_counts` (
	`base_id` integer NOT NULL,
	`feature` text NOT NULL,
	`counts` text NOT NULL,
	`offsets` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `base_counts_base` ON `base_counts` (`base_id`);--> statement-breakpoint
CREATE TABLE `bases` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`role` text NOT NULL,
	`active` integer NOT NULL,
	`trained_on` text,
	`edition` text NOT NULL,
	`settings` text NOT NULL,
	`report` text
);
--> statement-breakpoint
CREATE TABLE `examples` (
	`id` integer PRIMARY KEY NOT NULL,
	`base_id` integer NOT NULL,
	`split` text NOT NULL,
	`text` text NOT NULL,
	`label` text NOT NULL,
	`held_out_key` text
);
--> statement-breakpoint
CREATE INDEX `examples_split` ON `examples` (`base_id`,`split`);--> statement-breakpoint
CREATE INDEX `examples_held_out` ON `examples` (`held_out_key`,`base_id`);--> statement-breakpoint
CREATE TABLE `inbox` (
	`id` text PRIMARY KEY NOT NULL,
	`state` text NOT NULL,
	`body` text,
	`person` text,
	`subject` text,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `inbox_state` ON `inbox` (`state`,`subject`);--> statement-breakpoint
CREATE INDEX `inbox_at` ON `inbox` (`at`);--> statement-breakpoint
CREATE TABLE `meta` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`method` text NOT NULL,
	`lane` text NOT NULL,
	`priority` integer NOT NULL,
	`job` text NOT NULL,
	`person` text,
	`version` integer DEFAULT 0 NOT NULL,
	`doubts` integer DEFAULT 0 NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_key_unique` ON `outbox` (`key`);--> statement-breakpoint
CREATE INDEX `outbox_next` ON `outbox` (`method`,`priority`,`id`);--> statement-breakpoint
CREATE TABLE `pastes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel` text NOT NULL,
	`ts` text NOT NULL,
	`thread_ts` text,
	`author` text NOT NULL,
	`at` integer NOT NULL,
	`edited_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pastes_message` ON `pastes` (`channel`,`ts`);--> statement-breakpoint
CREATE INDEX `pastes_author` ON `pastes` (`author`,`at`);--> statement-breakpoint
CREATE TABLE `postings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`paste_id` integer NOT NULL,
	`file_id` text NOT NULL,
	`title` text NOT NULL,
	FOREIGN KEY (`paste_id`) REFERENCES `pastes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `postings_paste` ON `postings` (`paste_id`,`file_id`);--> statement-breakpoint
CREATE TABLE `replies` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`posting_id` integer NOT NULL,
	`sentence_id` integer,
	`channel` text NOT NULL,
	`thread_ts` text,
	`ts` text,
	`shown` text DEFAULT '[]' NOT NULL,
	`page` integer DEFAULT 0 NOT NULL,
	`refusals` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`posting_id`) REFERENCES `postings`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `replies_posting` ON `replies` (`posting_id`);--> statement-breakpoint
CREATE INDEX `replies_message` ON `replies` (`channel`,`ts`);--> statement-breakpoint
CREATE TABLE `sentences` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`posting_id` integer NOT NULL,
	`key` text NOT NULL,
	`text` text NOT NULL,
	`layout` text NOT NULL,
	`first_label` text NOT NULL,
	FOREIGN KEY (`posting_id`) REFERENCES `postings`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sentences_posting` ON `sentences` (`posting_id`);--> statement-breakpoint
CREATE INDEX `sentences_key` ON `sentences` (`key`);--> statement-breakpoint
CREATE TABLE `team_counts` (
	`feature` text NOT NULL,
	`label` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`feature`, `label`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `verdicts` (
	`key` text PRIMARY KEY NOT NULL,
	`text` text NOT NULL,
	`label` text,
	`agreeing` integer NOT NULL,
	`voters` integer NOT NULL,
	`taught` integer NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `verdicts_lessons` ON `verdicts` (`taught`,`at`,`label`);--> statement-breakpoint
CREATE TABLE `votes` (
	`person` text NOT NULL,
	`source` text NOT NULL,
	`key` text NOT NULL,
	`text` text NOT NULL,
	`label` text NOT NULL,
	`predicted` text NOT NULL,
	`at` integer NOT NULL,
	`standing` integer NOT NULL,
	`posting_id` integer,
	PRIMARY KEY(`person`, `source`)
);
--> statement-breakpoint
CREATE INDEX `votes_key` ON `votes` (`key`);--> statement-breakpoint
CREATE INDEX `votes_posting` ON `votes` (`posting_id`);--> statement-breakpoint
CREATE INDEX `votes_at` ON `votes` (`at`);--> statement-breakpoint
CREATE INDEX `votes_totals` ON `votes` (`standing`,`person`,`label`,`predicted`);--> statement-breakpoint
CREATE TABLE `withdrawals` (
	`person` text NOT NULL,
	`source` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`person`, `source`)
);
