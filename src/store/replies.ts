import { and, eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import { replies } from "./schema.ts";

export type Reply = typeof replies.$inferSelect;

export function insertReply(db: Database, reply: typeof replies.$inferInsert): Reply {
  return db.insert(replies).values(reply).returning().get();
}

export function findReply(db: Database, id: number): Reply | undefined {
  return db.select().from(replies).where(eq(replies.id, id)).get();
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

export function updateReply(db: Database, id: number, changes: Partial<Reply>): void {
  db.update(replies).set(changes).where(eq(replies.id, id)).run();
}

export function deleteReply(db: Database, id: number): void {
  db.delete(replies).where(eq(replies.id, id)).run();
}
