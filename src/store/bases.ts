import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, lt, notInArray, sql } from "drizzle-orm";
import type { BaseModel, BaseSettings } from "../model/base-model.ts";
import type { Example } from "../model/labels.ts";
import { normalise } from "../model/normalise.ts";
import type { Split } from "../model/split.ts";
import { type Database, prepared, writing } from "./database.ts";
import { writeMeta } from "./meta.ts";
import { placeholders } from "./placeholders.ts";
import { baseCounts, bases, examples } from "./schema.ts";

export type StoredBase = typeof bases.$inferSelect;
export type Role = StoredBase["role"];
export type SplitExample = Example & { split: Split };

export interface NewBase extends Pick<StoredBase, "role" | "trainedOn" | "edition" | "report"> {
  model: BaseModel<string>;
  examples: SplitExample[];
}

// A running bot must get the write lock within milliseconds, so a base is written in many short turns.
const ROWS_PER_TURN = 1500;
const PAUSE_MS = 3;

const insertCounts = prepared((db) => db.insert(baseCounts).values(placeholders(baseCounts)).prepare());
const insertExample = prepared((db) => db.insert(examples).values(placeholders(examples)).prepare());

export function activeBase(db: Database, role: Role): StoredBase | undefined {
  return db
    .select()
    .from(bases)
    .where(and(eq(bases.role, role), eq(bases.active, true)))
    .get();
}

export function readBaseModel<Class extends string>(db: Database, base: StoredBase): BaseModel<Class> {
  // Three long strings cross from SQLite several times faster than 100,000 rows.
  const [joined] = db
    .select({
      features: sql<string | null>`group_concat(${baseCounts.feature}, char(10))`,
      counts: sql<string | null>`group_concat(${baseCounts.counts})`,
      offsets: sql<string | null>`group_concat(${baseCounts.offsets})`,
    })
    .from(baseCounts)
    .where(eq(baseCounts.baseId, base.id))
    .all();
  const numbers = (list: string | null): Int32Array => new Int32Array(JSON.parse(`[${list ?? ""}]`));
  return {
    settings: base.settings as BaseSettings<Class>,
    features: joined.features?.split("\n") ?? [],
    counts: numbers(joined.counts),
    offsets: numbers(joined.offsets),
  };
}

/** Writes a base that nothing uses until `activateBase`, so an interruption leaves the old one whole. */
export async function stageBase(db: Database, { model, examples: rows, ...about }: NewBase): Promise<number> {
  const { id: baseId } = db
    .insert(bases)
    .values({ ...about, settings: model.settings, active: false })
    .returning({ id: bases.id })
    .get();
  const width = model.settings.classes.length;
  const row = (numbers: Int32Array, at: number): string => numbers.subarray(at * width, (at + 1) * width).join();
  await writeInTurns(db, model.features, (feature, at) =>
    insertCounts(db).run({ baseId, feature, counts: row(model.counts, at), offsets: row(model.offsets, at) }),
  );
  await writeInTurns(db, rows, (example) =>
    insertExample(db).run({
      ...example,
      baseId,
      heldOutKey: example.split === "test" ? normalise(example.text) : null,
    }),
  );
  return baseId;
}

async function writeInTurns<Row>(db: Database, rows: Row[], write: (row: Row, at: number) => void): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_TURN) {
    writing(db, () => {
      for (let at = start; at < Math.min(start + ROWS_PER_TURN, rows.length); at++) write(rows[at], at);
    });
    await sleep(PAUSE_MS);
  }
}

/** Puts a staged base in use. False if a later one got there first. */
export function activateBase(db: Database, role: Role, id: number): boolean {
  return writing(db, () => {
    if (db.update(bases).set({ active: true }).where(eq(bases.id, id)).run().changes === 0) return false;
    db.delete(bases)
      .where(and(eq(bases.role, role), lt(bases.id, id)))
      .run();
    writeMeta(db, "basesRevision", randomUUID());
    return true;
  });
}

/** Deletes the rows of bases that were replaced or never finished. */
export async function sweepOldBases(db: Database): Promise<void> {
  for (const table of [baseCounts, examples]) {
    const orphaned = notInArray(table.baseId, db.select({ id: bases.id }).from(bases));
    for (const { baseId } of db.selectDistinct({ baseId: table.baseId }).from(table).where(orphaned).all()) {
      const deleteSome = db.delete(table).where(eq(table.baseId, baseId)).limit(ROWS_PER_TURN).prepare();
      while (deleteSome.run().changes > 0) await sleep(PAUSE_MS);
    }
  }
}
