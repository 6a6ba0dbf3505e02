import { and, desc, eq, getTableColumns, isNull, or, sql } from "drizzle-orm";
import { type Database, prepared } from "./database.ts";
import { replies, sentences } from "./schema.ts";

export type Reply = typeof replies.$inferSelect;

const selectOne = prepared((db) =>
  db
    .select()
    .from(replies)
    .where(eq(replies.id, sql.placeholder("id")))
    .prepare(),
);
const selectShowing = prepared((db) =>
  db
    .select(getTableColumns(replies))
    .from(replies)
    .leftJoin(sentences, eq(sentences.id, replies.sentenceId))
    .where(
      and(
        eq(replies.postingId, sql.placeholder("postingId")),
        or(isNull(replies.sentenceId), eq(sentences.key, sql.placeholder("key"))),
      ),
    )
    .orderBy(desc(replies.id))
    .prepare(),
);

export function insertReply(db: Database, reply: typeof replies.$inferInsert): Reply {
  return db.insert(replies).values(reply).returning().get();
}

export function findReply(db: Database, id: number): Reply | undefined {
  return selectOne(db).get({ id });
}

export function findReplyAt(db: Database, channel: string, ts: string): Reply | undefined {
  return db
    .select()
    .from(replies)
    .where(and(eq(replies.channel, channel), eq(replies.ts, ts)))
    .get();
}

export function repliesTo(db: Database, postingId: number): Reply[] {
  return db.select().from(replies).where(eq(replies.postingId, postingId)).orderBy(replies.id).all();
}

/** A posting's cards for one sentence, and then its digest. */
export function repliesShowing(db: Database, postingId: number, key: string): Reply[] {
  return selectShowing(db).all({ postingId, key });
}

export function updateReply(db: Database, id: number, changes: Partial<Reply>): void {
  db.update(replies).set(changes).where(eq(replies.id, id)).run();
}

export function deleteReply(db: Database, id: number): void {
  db.delete(replies).where(eq(replies.id, id)).run();
}
