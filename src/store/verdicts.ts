import { and, count, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { Example, VoteLabel } from "../model/labels.ts";
import { type Database, prepared } from "./database.ts";
import { placeholders } from "./placeholders.ts";
import { teamCounts, verdicts } from "./schema.ts";

export type StoredVerdict = typeof verdicts.$inferSelect;
export type Verdict = Pick<StoredVerdict, "label" | "agreeing" | "voters" | "taught">;
export type TeamCount = typeof teamCounts.$inferSelect;

const byKey = eq(verdicts.key, sql.placeholder("key"));
const insertVerdict = prepared((db) => db.insert(verdicts).values(placeholders(verdicts)).prepare());
const selectVerdict = prepared((db) => {
  const { label, agreeing, voters, taught } = verdicts;
  return db.select({ label, agreeing, voters, taught }).from(verdicts).where(byKey).prepare();
});
const deleteVerdict = prepared((db) => db.delete(verdicts).where(byKey).returning().prepare());

/** Stores a sentence's verdict, or that it has none, and returns the one it had. */
export function swapVerdict(db: Database, key: string, verdict?: StoredVerdict): StoredVerdict | undefined {
  const previous = deleteVerdict(db).get({ key });
  if (verdict) insertVerdict(db).run(verdict);
  return previous;
}

export function findVerdict(db: Database, key: string): Verdict | undefined {
  return selectVerdict(db).get({ key });
}

export function readVerdictKeys(db: Database): Iterable<[key: string]> {
  return streamRows(db, db.select({ key: verdicts.key }).from(verdicts));
}

/** The sentences that are in the team counts, oldest first. */
export function readLessons(db: Database, limit = -1): Example<VoteLabel>[] {
  return db
    .select({ text: verdicts.text, label: sql<VoteLabel>`${verdicts.label}` })
    .from(verdicts)
    .where(eq(verdicts.taught, true))
    .orderBy(verdicts.at)
    .limit(limit)
    .all();
}

export function verdictTotals(db: Database): { sentences: number; lessons: number; disputed: number } {
  const those = (condition: SQL): SQL<number> => sql<number>`count(*) FILTER (WHERE ${condition})`;
  return db
    .select({ sentences: count(), lessons: those(eq(verdicts.taught, true)), disputed: those(isNull(verdicts.label)) })
    .from(verdicts)
    .all()[0];
}

const incrementCount = prepared((db) =>
  db
    .insert(teamCounts)
    .values(placeholders(teamCounts))
    .onConflictDoUpdate({
      target: [teamCounts.feature, teamCounts.label],
      set: { count: sql`${teamCounts.count} + excluded.count` },
    })
    .prepare(),
);
const deleteZeroCount = prepared((db) =>
  db
    .delete(teamCounts)
    .where(
      and(
        eq(teamCounts.feature, sql.placeholder("feature")),
        eq(teamCounts.label, sql.placeholder("label")),
        eq(teamCounts.count, 0),
      ),
    )
    .prepare(),
);

export function addTeamCount(db: Database, change: TeamCount): void {
  incrementCount(db).run(change);
  // A count of zero would still spell out a word of a forgotten sentence.
  if (change.count < 0) deleteZeroCount(db).run(change);
}

export function readTeamCounts(db: Database): Iterable<[feature: string, label: VoteLabel, count: number]> {
  return streamRows(db, db.select().from(teamCounts));
}

/** Drizzle would hold all the rows at once, and there can be a million. */
function streamRows<Row>(db: Database, query: { toSQL(): { sql: string } }): Iterable<Row> {
  return db.$client.prepare<[], Row>(query.toSQL().sql).raw().iterate();
}
