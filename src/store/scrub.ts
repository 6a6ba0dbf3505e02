import type { Database } from "./database.ts";
import { clearMeta, readMeta, writeMeta } from "./meta.ts";

// SQLite zeroes what it deletes, but older copies stay in its write-ahead log and in pages that it has rearranged.

export function requestScrub(db: Database): void {
  writeMeta(db, "scrubDue", "yes");
}

export function isScrubDue(db: Database): boolean {
  return readMeta(db, "scrubDue") !== undefined;
}

/** Quick. False if another process is still reading the log. */
export function emptyLog(db: Database): boolean {
  const [{ busy }] = db.$client.pragma("wal_checkpoint(TRUNCATE)") as { busy: number }[];
  return busy === 0;
}

/** Rewrites the whole file, during which nothing else can write. */
export function scrub(db: Database): boolean {
  db.$client.exec("VACUUM");
  const emptied = emptyLog(db);
  if (emptied) clearMeta(db, "scrubDue");
  return emptied;
}
