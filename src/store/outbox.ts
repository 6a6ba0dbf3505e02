import { and, count, eq, lt, sql } from "drizzle-orm";
import { type Database, prepared } from "./database.ts";
import { placeholders } from "./placeholders.ts";
import { outbox } from "./schema.ts";

export type OutboxRow = typeof outbox.$inferSelect;

const upsert = prepared((db) =>
  db
    .insert(outbox)
    .values(placeholders(outbox))
    .onConflictDoUpdate({
      target: outbox.key,
      set: {
        job: sql`excluded.job`,
        version: sql`${outbox.version} + 1`,
        priority: sql`min(${outbox.priority}, excluded.priority)`,
      },
    })
    .prepare(),
);
const selectNext = prepared((db) =>
  db
    .select()
    .from(outbox)
    .where(
      and(
        eq(outbox.method, sql.placeholder("method")),
        sql`${outbox.lane} NOT IN (SELECT value FROM json_each(${sql.placeholder("busyLanes")}))`,
      ),
    )
    .orderBy(outbox.priority, outbox.id)
    .prepare(),
);
const deleteVersion = prepared((db) =>
  db
    .delete(outbox)
    .where(and(eq(outbox.id, sql.placeholder("id")), eq(outbox.version, sql.placeholder("version"))))
    .prepare(),
);

export function putJob(db: Database, job: Omit<OutboxRow, "id" | "version" | "doubts">): void {
  upsert(db).run({ ...job, version: 0, doubts: 0 });
}

export function nextJob(db: Database, method: string, busyLanes: string[]): OutboxRow | undefined {
  return selectNext(db).get({ method, busyLanes: JSON.stringify(busyLanes) });
}

/** A job that was asked for again while it was being sent starts afresh. */
export function finishJob(db: Database, { id, version }: OutboxRow): void {
  if (deleteVersion(db).run({ id, version }).changes === 0) amendJob(db, id, { doubts: 0 });
}

export function amendJob(db: Database, id: number, changes: Partial<Pick<OutboxRow, "doubts" | "priority">>): void {
  db.update(outbox).set(changes).where(eq(outbox.id, id)).run();
}

export function cancelJobsFor(db: Database, person: string): void {
  db.delete(outbox).where(eq(outbox.person, person)).run();
}

export function cancelOldJobs(db: Database, method: string, before: number): void {
  db.delete(outbox)
    .where(and(eq(outbox.method, method), lt(outbox.at, before)))
    .run();
}

export function countJobs(db: Database): number {
  return db.select({ jobs: count() }).from(outbox).all()[0].jobs;
}
