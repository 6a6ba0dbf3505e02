import { and, eq, inArray, isNotNull, notInArray, type SQL, sql } from "drizzle-orm";
import type { Example } from "../model/labels.ts";
import type { Split } from "../model/split.ts";
import { type Database, prepared } from "./database.ts";
import { bases, examples, verdicts } from "./schema.ts";

const ofActiveBase = sql`${examples.baseId} = (SELECT ${bases.id} FROM ${bases} WHERE ${bases.active} AND ${bases.role} = 'classes')`;

/** The rows of the base in use, in the order they were given. */
export function readExamples(db: Database, split?: Split): Example[] {
  return db
    .select({ text: examples.text, label: examples.label })
    .from(examples)
    .where(and(ofActiveBase, split && eq(examples.split, split)))
    .orderBy(examples.id)
    .all();
}

const selectHeldOut = prepared((db) =>
  db
    .select({ id: examples.id })
    .from(examples)
    .where(and(eq(examples.heldOutKey, sql.placeholder("key")), ofActiveBase))
    .prepare(),
);

export function isHeldOut(db: Database, key: string): boolean {
  return selectHeldOut(db).get({ key }) !== undefined;
}

/** The voted sentences that teach although they are held out, or that do not although they are not. */
export function misplacedVerdictKeys(db: Database): string[] {
  const heldOut = db
    .select({ key: examples.heldOutKey })
    .from(examples)
    .where(and(ofActiveBase, eq(examples.split, "test")));
  const keysWhere = (...conditions: SQL[]): string[] =>
    db
      .select({ key: verdicts.key })
      .from(verdicts)
      .where(and(...conditions))
      .all()
      .map(({ key }) => key);
  return [
    ...keysWhere(inArray(verdicts.key, heldOut), sql`${verdicts.taught}`),
    ...keysWhere(eq(verdicts.taught, false), isNotNull(verdicts.label), notInArray(verdicts.key, heldOut)),
  ];
}
