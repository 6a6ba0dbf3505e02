import { existsSync, realpathSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { UserError } from "../user-error.ts";
import { createPrivateFile } from "./database.ts";

/**
 * Keeps a second bot, or a restore, away from a database, and returns the function that lets go. The lock is an open
 * transaction on an empty file, so the system releases it however the process ends.
 */
export function lockForServing(path: string): () => void {
  const lockPath = lockPathOf(path);
  createPrivateFile(lockPath);
  const lock = new Sqlite(lockPath, { timeout: 0 });
  try {
    lock.pragma("journal_mode = MEMORY");
    lock.exec("BEGIN EXCLUSIVE");
  } catch (cause) {
    lock.close();
    if (!(cause instanceof Sqlite.SqliteError) || cause.code !== "SQLITE_BUSY") throw cause;
    throw new UserError(`A jobsift bot is already running on ${path}: stop it first.`, { cause });
  }
  return () => lock.close();
}

export function isBeingServed(path: string): boolean {
  try {
    if (existsSync(lockPathOf(path))) lockForServing(path)();
    return false;
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}

function lockPathOf(path: string): string {
  return `${realpathSync(path)}-lock`;
}
