import { and, count, eq, inArray, lt, max, ne, or, sql } from "drizzle-orm";
import { type Database, prepared } from "./database.ts";
import { placeholders } from "./placeholders.ts";
import { inbox } from "./schema.ts";

export type InboxEvent = typeof inbox.$inferSelect;
export type EventState = InboxEvent["state"];

const byId = eq(inbox.id, sql.placeholder("id"));
const insert = prepared((db) =>
  db
    .insert(inbox)
    .values({ ...placeholders(inbox), id: sql.placeholder("id") })
    .onConflictDoNothing()
    .prepare(),
);
const select = prepared((db) => db.select().from(inbox).where(byId).prepare());
const DONE = { state: "done", body: null, person: null, subject: null } as const;
const finish = prepared((db) => db.update(inbox).set(DONE).where(byId).prepare());

/** False if the event has been delivered before. */
export function storeEvent(db: Database, event: Omit<InboxEvent, "state">): boolean {
  return insert(db).run({ ...event, state: "pending" }).changes > 0;
}

export function findEvent(db: Database, id: string): InboxEvent | undefined {
  return select(db).get({ id });
}

export function finishEvent(db: Database, id: string): void {
  finish(db).run({ id });
}

export function shelveEvent(db: Database, id: string, state: "parked" | "failed"): void {
  db.update(inbox)
    .set({ state })
    .where(and(eq(inbox.id, id), eq(inbox.state, "pending")))
    .run();
}

/** Makes shelved events pending again, and returns their ids. */
export function reviveEvents(db: Database, state: "parked" | "failed", subject?: string): string[] {
  return db
    .update(inbox)
    .set({ state: "pending" })
    .where(and(eq(inbox.state, state), subject === undefined ? undefined : eq(inbox.subject, subject)))
    .returning({ id: inbox.id })
    .all()
    .map(({ id }) => id);
}

export function pendingEventIds(db: Database): string[] {
  return db
    .select({ id: inbox.id })
    .from(inbox)
    .where(eq(inbox.state, "pending"))
    .orderBy(inbox.at)
    .all()
    .map(({ id }) => id);
}

export function countEvents(db: Database, state: EventState): number {
  return db.select({ events: count() }).from(inbox).where(eq(inbox.state, state)).all()[0].events;
}

/** Drops the unhandled events of a person or about a message, along with the text they hold. Says how many. */
export function discardEvents(db: Database, about: { person: string } | { subject: string }): number {
  const matches = "person" in about ? eq(inbox.person, about.person) : eq(inbox.subject, about.subject);
  return db
    .update(inbox)
    .set(DONE)
    .where(and(inArray(inbox.state, ["pending", "parked", "failed"]), matches))
    .run().changes;
}

/** Deletes up to `limit` old events. Failed ones are kept longer, for a release that can handle them. */
export function pruneEvents(db: Database, before: number, failedBefore: number, limit: number): void {
  const expired = or(ne(inbox.state, "failed"), lt(inbox.at, failedBefore));
  db.delete(inbox)
    .where(and(lt(inbox.at, before), ne(inbox.state, "pending"), expired))
    .limit(limit)
    .run();
}

export function lastEventAt(db: Database): number {
  return (
    db
      .select({ at: max(inbox.at) })
      .from(inbox)
      .all()[0].at ?? 0
  );
}
