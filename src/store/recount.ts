import { isNotNull, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { examples, sentences, teamCounts, verdicts, votes } from "./schema.ts";

/** Drops all that follows from the votes, keys every sentence afresh, and returns the keys to be settled again. */
export function recountKeys(db: Database, normalise: (text: string) => string): string[] {
  db.$client.function("normalise", { deterministic: true }, normalise);
  const key = sql`normalise(text)`;
  db.delete(verdicts).run();
  db.delete(teamCounts).run();
  db.update(sentences).set({ key }).run();
  db.update(examples).set({ heldOutKey: key }).where(isNotNull(examples.heldOutKey)).run();
  return db
    .update(votes)
    .set({ key })
    .returning({ key: votes.key })
    .all()
    .map((vote) => vote.key);
}
