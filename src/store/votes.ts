import { and, count, countDistinct, desc, eq, gte, lt, lte, type SQL, sql } from "drizzle-orm";
import { type Database, prepared } from "./database.ts";
import { placeholders } from "./placeholders.ts";
import { votes, withdrawals } from "./schema.ts";

export type Vote = typeof votes.$inferSelect;
export type VoteId = Pick<Vote, "person" | "source">;
/** Who voted or took a vote back, by what, and when. */
export type VoteEvent = typeof withdrawals.$inferSelect;

export interface VoteFilter {
  person?: string;
  key?: string;
  postingId?: number;
  standing?: boolean;
  since?: number;
  before?: number;
}

export interface VoteTotals {
  votes: number;
  people: number;
  /** Votes that agreed with what the model had said. */
  modelWasRight: number;
}

function identified(table: typeof votes | typeof withdrawals): SQL | undefined {
  return and(eq(table.person, sql.placeholder("person")), eq(table.source, sql.placeholder("source")));
}

const selectOne = prepared((db) => db.select().from(votes).where(identified(votes)).prepare());
const selectByKey = prepared((db) =>
  db
    .select()
    .from(votes)
    .where(eq(votes.key, sql.placeholder("key")))
    .prepare(),
);
const insert = prepared((db) => db.insert(votes).values(placeholders(votes)).prepare());
const remove = prepared((db) => db.delete(votes).where(identified(votes)).prepare());
const toggle = prepared((db) =>
  db
    .update(votes)
    .set({ standing: sql`NOT ${votes.standing}` })
    .where(identified(votes))
    .prepare(),
);
const selectWithdrawal = prepared((db) => db.select().from(withdrawals).where(identified(withdrawals)).prepare());

export function findVote(db: Database, id: VoteId): Vote | undefined {
  return selectOne(db).get(id);
}

export function votesOn(db: Database, key: string): Vote[] {
  return selectByKey(db).all({ key });
}

export function insertVote(db: Database, vote: Vote): void {
  insert(db).run(vote);
}

export function deleteVote(db: Database, id: VoteId): void {
  remove(db).run(id);
}

export function toggleStanding(db: Database, id: VoteId): void {
  toggle(db).run(id);
}

/** Newest first. */
export function findVotes(db: Database, filter: VoteFilter, limit = -1): Vote[] {
  const { person, key, postingId, standing, since, before } = filter;
  const conditions = [
    person !== undefined && eq(votes.person, person),
    key !== undefined && eq(votes.key, key),
    postingId !== undefined && eq(votes.postingId, postingId),
    standing !== undefined && eq(votes.standing, standing),
    since !== undefined && gte(votes.at, since),
    before !== undefined && lt(votes.at, before),
  ];
  return db
    .select()
    .from(votes)
    .where(and(...conditions.filter((condition) => condition !== false)))
    .orderBy(desc(votes.at))
    .limit(limit)
    .all();
}

export function voteTotals(db: Database): VoteTotals {
  const modelWasRight = sql<number>`count(*) FILTER (WHERE ${votes.label} = ${votes.predicted})`;
  return db
    .select({ votes: count(), people: countDistinct(votes.person), modelWasRight })
    .from(votes)
    .where(eq(votes.standing, true))
    .all()[0];
}

export function withdrawnAt(db: Database, id: VoteId): number | undefined {
  return selectWithdrawal(db).get(id)?.at;
}

export function recordWithdrawal(db: Database, withdrawal: VoteEvent): void {
  db.insert(withdrawals)
    .values(withdrawal)
    .onConflictDoUpdate({
      target: [withdrawals.person, withdrawals.source],
      set: { at: sql`max(${withdrawals.at}, excluded.at)` },
    })
    .run();
}

export function pruneWithdrawals(db: Database, before: number): void {
  db.delete(withdrawals).where(lte(withdrawals.at, before)).run();
}

export function deleteWithdrawalsBy(db: Database, person: string): void {
  db.delete(withdrawals).where(eq(withdrawals.person, person)).run();
}
