import { existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { UserError } from "../user-error.ts";
import { createPrivateFile, formatVersion } from "./database.ts";
import { checkIntegrity, explainDatabaseError } from "./database-error.ts";
import { lockForServing } from "./serve-lock.ts";

/** Writes a consistent copy, also while a bot is writing. The database is not upgraded on the way. */
export function backUp(path: string, destination: string): void {
  if (existsSync(destination)) throw new UserError(`${destination} already exists: name a new file for the backup.`);
  renameSync(draftCopy(path, destination), destination);
}

/** Puts a backup in the database's place. Returns where the database that it replaced now is, if there was one. */
export function restore(backup: string, path: string): string | undefined {
  const target = existsSync(path) ? realpathSync(path) : path;
  if (statSync(target, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${target} is a folder: set JOBSIFT_DB to the database file in it.`);
  }
  const draft = draftCopy(backup, target);
  let unlock: (() => void) | undefined;
  try {
    const kept = existsSync(target) ? `${target}.before-${new Date().toISOString().replace(/\W/g, "")}` : undefined;
    unlock = kept ? lockForServing(target) : undefined;
    // A log that stayed behind would be played into the restored file.
    for (const file of ["", "-wal", "-shm"].filter((suffix) => existsSync(target + suffix))) {
      if (kept) renameSync(target + file, kept + file);
      else rmSync(target + file);
    }
    renameSync(draft, target);
    return kept;
  } finally {
    rmSync(draft, { force: true });
    unlock?.();
  }
}

/** A checked copy of `source`, beside `destination`, that can be renamed into place in one step. */
function draftCopy(source: string, destination: string): string {
  if (!existsSync(source)) throw new UserError(`There is no database at ${source}: check the path.`);
  const draft = `${destination}.${process.pid}.partial`;
  let client: Sqlite.Database | undefined;
  let suspect = source;
  try {
    client = new Sqlite(source, { fileMustExist: true });
    if (formatVersion(client) === 0) throw new UserError(`${source} is empty: name a jobsift database.`);
    checkIntegrity(client);
    suspect = destination;
    createPrivateFile(draft);
    client.prepare("VACUUM INTO ?").run(draft);
    return draft;
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw explainDatabaseError(error, suspect) ?? error;
  } finally {
    client?.close();
  }
}
