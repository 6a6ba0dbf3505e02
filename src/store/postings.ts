import { and, count, desc, eq, gt, inArray, lte, or, type SQL, sql } from "drizzle-orm";
import { type Database, prepared } from "./database.ts";
import { placeholders } from "./placeholders.ts";
import { pastes, postings, sentences, votes } from "./schema.ts";

export type Paste = typeof pastes.$inferSelect;
export type NewPaste = Omit<Paste, "id">;
export type StoredSentence = typeof sentences.$inferSelect;
export type Posting = typeof postings.$inferSelect & { paste: Paste };

/** A person, and the public channels that they are in. */
export interface Viewer {
  person: string;
  channels: string[];
}

/** Values of a paste's `editedAt`: before any version of the message, and after all of them. */
export const UNREAD = 0;
export const DELETED = Number.MAX_SAFE_INTEGER;

const selectSentences = prepared((db) =>
  db
    .select()
    .from(sentences)
    .where(eq(sentences.postingId, sql.placeholder("postingId")))
    .orderBy(sentences.id)
    .prepare(),
);
const selectPostingIds = prepared((db) =>
  db
    .select({ id: sentences.postingId })
    .from(sentences)
    .where(eq(sentences.key, sql.placeholder("key")))
    .orderBy(desc(sentences.id))
    .limit(sql.placeholder("limit"))
    .prepare(),
);
const insertSentence = prepared((db) => db.insert(sentences).values(placeholders(sentences)).prepare());

export function findPaste(db: Database, channel: string, ts: string): Paste | undefined {
  return db
    .select()
    .from(pastes)
    .where(and(eq(pastes.channel, channel), eq(pastes.ts, ts)))
    .get();
}

export function upsertPaste(db: Database, paste: NewPaste): Paste {
  return db
    .insert(pastes)
    .values(paste)
    .onConflictDoUpdate({ target: [pastes.channel, pastes.ts], set: { editedAt: paste.editedAt } })
    .returning()
    .get();
}

export function countPastes(db: Database, author: string, after: number, until: number): number {
  return db
    .select({ pastes: count() })
    .from(pastes)
    .where(and(eq(pastes.author, author), gt(pastes.at, after), lte(pastes.at, until)))
    .all()[0].pastes;
}

/** Takes a person's name off their pastes, and marks them as deleted. */
export function disownPastes(db: Database, author: string): void {
  db.update(pastes).set({ author: "", editedAt: DELETED }).where(eq(pastes.author, author)).run();
}

/** Stores a posting, or replaces its sentences after an edit. */
export function upsertPosting(
  db: Database,
  posting: typeof postings.$inferInsert,
  rows: Omit<StoredSentence, "id" | "postingId">[],
): number {
  const { id: postingId } = db
    .insert(postings)
    .values(posting)
    .onConflictDoUpdate({ target: [postings.pasteId, postings.fileId], set: { title: posting.title } })
    .returning({ id: postings.id })
    .get();
  db.delete(sentences).where(eq(sentences.postingId, postingId)).run();
  for (const row of rows) insertSentence(db).run({ ...row, postingId });
  return postingId;
}

/** Its sentences and replies go with it. */
export function deletePosting(db: Database, id: number): void {
  db.delete(postings).where(eq(postings.id, id)).run();
}

function selectPostings(db: Database, condition: SQL, limit = -1): Posting[] {
  return db
    .select()
    .from(postings)
    .innerJoin(pastes, eq(pastes.id, postings.pasteId))
    .where(condition)
    .orderBy(desc(pastes.at), postings.id)
    .limit(limit)
    .all()
    .map((row) => ({ ...row.postings, paste: row.pastes }));
}

export function findPosting(db: Database, id: number): Posting | undefined {
  return selectPostings(db, eq(postings.id, id))[0];
}

export function postingsOfPaste(db: Database, pasteId: number): Posting[] {
  return selectPostings(db, eq(postings.pasteId, pasteId));
}

/** Newest first. */
export function postingsBy(db: Database, author: string, limit?: number): Posting[] {
  return selectPostings(db, eq(pastes.author, author), limit);
}

/** The newest postings that hold a sentence. */
export function postingIdsWith(db: Database, key: string, limit: number): number[] {
  return selectPostingIds(db)
    .all({ key, limit })
    .map(({ id }) => id);
}

export function sentencesOf(db: Database, postingId: number): StoredSentence[] {
  return selectSentences(db).all({ postingId });
}

export function findSentence(db: Database, id: number): StoredSentence | undefined {
  return db.select().from(sentences).where(eq(sentences.id, id)).get();
}

/** The one privacy rule: a person sees what they sent themselves, and what is in their public channels. */
function postingsVisibleTo(db: Database, { person, channels }: Viewer): SQL {
  return db
    .select({ id: postings.id })
    .from(pastes)
    .innerJoin(postings, eq(postings.pasteId, pastes.id))
    .where(or(eq(pastes.author, person), inArray(pastes.channel, channels)))
    .getSQL();
}

/** Newest first. */
export function sentencesVisibleTo(db: Database, viewer: Viewer, limit: number): StoredSentence[] {
  return db
    .select()
    .from(sentences)
    .where(sql`${sentences.postingId} IN (${postingsVisibleTo(db, viewer)})`)
    .orderBy(desc(sentences.postingId), desc(sentences.id))
    .limit(limit)
    .all();
}

/** The newest voted sentences that the viewer has voted on or may see. */
export function votedTextsVisibleTo(db: Database, viewer: Viewer, limit: number): string[] {
  return db
    .select({ text: votes.text })
    .from(votes)
    .where(sql`${votes.person} = ${viewer.person} OR ${votes.postingId} IN (${postingsVisibleTo(db, viewer)})`)
    .orderBy(desc(votes.at))
    .limit(limit)
    .all()
    .map(({ text }) => text);
}
