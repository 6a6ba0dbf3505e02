import { eq, sql } from "drizzle-orm";
import { type Database, prepared } from "./database.ts";
import { meta } from "./schema.ts";

type MetaName =
  /** The Slack workspace that the file belongs to. */
  | "team"
  /** The features with which the team counts were made. */
  | "featureVersion"
  /** Random marks that change with the bases and the verdicts, so that other processes know to reload. */
  | "basesRevision"
  | "verdictsRevision"
  /** The revision of the bases whose held-out sentences have been taken out of the counts. */
  | "settledForBases"
  /** Until when Slack has asked us to leave a method alone. */
  | `pause:${string}`
  /** Written only to find out whether writing works. */
  | "probe"
  /** Set while deleted text may still lie in the file's unused space. */
  | "scrubDue";

const select = prepared((db) =>
  db
    .select()
    .from(meta)
    .where(eq(meta.name, sql.placeholder("name")))
    .prepare(),
);

export function readMeta(db: Database, name: MetaName): string | undefined {
  return select(db).get({ name })?.value;
}

export function writeMeta(db: Database, name: MetaName, value: string): void {
  db.insert(meta).values({ name, value }).onConflictDoUpdate({ target: meta.name, set: { value } }).run();
}

export function clearMeta(db: Database, name: MetaName): void {
  db.delete(meta).where(eq(meta.name, name)).run();
}
