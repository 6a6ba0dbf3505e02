import { getTableName } from "drizzle-orm";
import { type Database, writing } from "./database.ts";
import { postings, replies, sentences } from "./schema.ts";

/**
 * Messages in Slack carry these tables' ids, and outlive a restore or a fresh start. Counting on from the clock keeps
 * an old button or card from ever naming somebody else's new posting.
 */
export function skipUsedIds(db: Database): void {
  const forget = db.$client.prepare<[string], number>("DELETE FROM sqlite_sequence WHERE name = ? RETURNING seq");
  const remember = db.$client.prepare("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)");
  writing(db, () => {
    for (const name of [postings, replies, sentences].map(getTableName)) {
      remember.run(name, BigInt(Math.max(forget.pluck().get(name) ?? 0, Date.now())));
    }
  });
}
