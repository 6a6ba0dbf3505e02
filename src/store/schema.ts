import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { BaseSettings } from "../model/base-model.ts";
import type { Label, VoteLabel } from "../model/labels.ts";
import type { Split } from "../model/split.ts";
import type { TrainingReport } from "../model/train.ts";
import type { Layout } from "../posting/split-posting.ts";

// Times are microseconds since 1970, the precision of Slack's timestamps. A `key` is a sentence's normalised text.

export const meta = sqliteTable("meta", {
  name: text().primaryKey(),
  value: text().notNull(),
});

/** The models under the team's votes. A base is written in the background and takes over when `active` is set. */
export const bases = sqliteTable("bases", {
  id: integer().primaryKey({ autoIncrement: true }),
  role: text().$type<"classes" | "relevance">().notNull(),
  active: integer({ mode: "boolean" }).notNull(),
  /** The table that `train` read, or null for a shipped model. */
  trainedOn: text("trained_on"),
  /** Changes when a release needs this base built again. */
  edition: text().notNull(),
  settings: text({ mode: "json" }).$type<BaseSettings<string>>().notNull(),
  report: text({ mode: "json" }).$type<TrainingReport<Label>>(),
});

/** `counts` and `offsets` are comma-separated, one number for each of the base's classes. */
export const baseCounts = sqliteTable(
  "base_counts",
  {
    baseId: integer("base_id").notNull(),
    feature: text().notNull(),
    counts: text().notNull(),
    offsets: text().notNull(),
  },
  (table) => [index("base_counts_base").on(table.baseId)],
);

/** The rows a base was trained and tested on. The starter has only test rows: the check set. */
export const examples = sqliteTable(
  "examples",
  {
    id: integer().primaryKey(),
    baseId: integer("base_id").notNull(),
    split: text().$type<Split>().notNull(),
    text: text().notNull(),
    label: text().$type<Label>().notNull(),
    /** Set on test rows only. */
    heldOutKey: text("held_out_key"),
  },
  (table) => [
    index("examples_split").on(table.baseId, table.split),
    index("examples_held_out").on(table.heldOutKey, table.baseId),
  ],
);

/** The record from which verdicts and team counts follow. */
export const votes = sqliteTable(
  "votes",
  {
    person: text().notNull(),
    /** The reaction, menu or imported row that carries the vote. */
    source: text().notNull(),
    key: text().notNull(),
    text: text().notNull(),
    label: text().$type<VoteLabel>().notNull(),
    /** What the model said just before. */
    predicted: text().$type<VoteLabel>().notNull(),
    at: integer().notNull(),
    /** True for a person's latest vote on a sentence. */
    standing: integer({ mode: "boolean" }).notNull(),
    postingId: integer("posting_id"),
  },
  (table) => [
    primaryKey({ columns: [table.person, table.source] }),
    index("votes_key").on(table.key),
    index("votes_posting").on(table.postingId),
    index("votes_at").on(table.at),
    index("votes_totals").on(table.standing, table.person, table.label, table.predicted),
  ],
);

/** Remembered for a while, because a reaction can be delivered after its own removal. */
export const withdrawals = sqliteTable(
  "withdrawals",
  {
    person: text().notNull(),
    source: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.person, table.source] })],
);

export const verdicts = sqliteTable(
  "verdicts",
  {
    key: text().primaryKey(),
    text: text().notNull(),
    /** The majority's label, or null for a tie. */
    label: text().$type<VoteLabel>(),
    agreeing: integer().notNull(),
    voters: integer().notNull(),
    /** Whether `text` is in the team counts: not for a tie or a held-out sentence. */
    taught: integer({ mode: "boolean" }).notNull(),
    at: integer().notNull(),
  },
  (table) => [index("verdicts_lessons").on(table.taught, table.at, table.label)],
);

/** The migration adds WITHOUT ROWID, which Drizzle cannot express. It halves the pages that a vote writes. */
export const teamCounts = sqliteTable(
  "team_counts",
  {
    feature: text().notNull(),
    label: text().$type<VoteLabel>().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.feature, table.label] })],
);

/** A message sent to the bot. The row outlives a deletion, so that a late delivery cannot bring the text back. */
export const pastes = sqliteTable(
  "pastes",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    channel: text().notNull(),
    ts: text().notNull(),
    /** The thread to answer in, if any. */
    threadTs: text("thread_ts"),
    author: text().notNull(),
    at: integer().notNull(),
    editedAt: integer("edited_at").notNull(),
  },
  (table) => [
    uniqueIndex("pastes_message").on(table.channel, table.ts),
    index("pastes_author").on(table.author, table.at),
  ],
);

/** The typed text of a paste, or one of its files. */
export const postings = sqliteTable(
  "postings",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    pasteId: integer("paste_id")
      .notNull()
      .references(() => pastes.id, { onDelete: "cascade" }),
    /** Slack's id for the file, or "" for typed text. */
    fileId: text("file_id").notNull(),
    title: text().notNull(),
  },
  (table) => [uniqueIndex("postings_paste").on(table.pasteId, table.fileId)],
);

export const sentences = sqliteTable(
  "sentences",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    postingId: integer("posting_id")
      .notNull()
      .references(() => postings.id, { onDelete: "cascade" }),
    key: text().notNull(),
    text: text().notNull(),
    layout: text({ mode: "json" }).$type<Layout>().notNull(),
    /** What the model said when the sentence was pasted. */
    firstLabel: text("first_label").$type<VoteLabel>().notNull(),
  },
  (table) => [index("sentences_posting").on(table.postingId), index("sentences_key").on(table.key)],
);

/** The bot's messages. A reaction names only a channel and a timestamp, so this is how it finds its sentence. */
export const replies = sqliteTable(
  "replies",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    postingId: integer("posting_id")
      .notNull()
      .references(() => postings.id, { onDelete: "cascade" }),
    /** A card's sentence, or null for a digest. */
    sentenceId: integer("sentence_id"),
    channel: text().notNull(),
    threadTs: text("thread_ts"),
    /** Null until Slack has confirmed the post. */
    ts: text(),
    /** The labels that a card has shown, oldest first. "It is right" confirms the one showing at the time. */
    shown: text({ mode: "json" }).$type<{ label: VoteLabel; since: number }[]>().notNull().default([]),
    page: integer().notNull().default(0),
    /** How often Slack has refused the message as too long. Each time makes it smaller. */
    refusals: integer().notNull().default(0),
  },
  (table) => [index("replies_posting").on(table.postingId), index("replies_message").on(table.channel, table.ts)],
);

/** What Slack delivered. The body is dropped once handled; the id stays, to recognise a redelivery. */
export const inbox = sqliteTable(
  "inbox",
  {
    id: text().primaryKey(),
    state: text().$type<"pending" | "parked" | "failed" | "done">().notNull(),
    body: text(),
    person: text(),
    /** The message that the event is about, as channel:ts. */
    subject: text(),
    at: integer().notNull(),
  },
  (table) => [index("inbox_state").on(table.state, table.subject), index("inbox_at").on(table.at)],
);

/** What is still to be sent to Slack. Jobs with the same key collapse into one. */
export const outbox = sqliteTable(
  "outbox",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    key: text().notNull().unique(),
    method: text().notNull(),
    /** Jobs of one method and lane go one at a time, in order. */
    lane: text().notNull(),
    priority: integer().notNull(),
    job: text({ mode: "json" }).notNull(),
    person: text(),
    /** Goes up when the job is asked for again, perhaps while it is being sent. */
    version: integer().notNull().default(0),
    /** Sends that may or may not have reached Slack. */
    doubts: integer().notNull().default(0),
    at: integer().notNull(),
  },
  (table) => [index("outbox_next").on(table.method, table.priority, table.id)],
);
