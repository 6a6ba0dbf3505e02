import Sqlite from "better-sqlite3";
import { UserError } from "../user-error.ts";

const DAMAGED = "is damaged or is not a database: bring back the latest sound backup with `jobsift restore`";
const LOCKED = "is locked by another program: let that finish or close it, then try again";

const CAUSES: Record<string, string> = {
  BUSY: LOCKED,
  CANTOPEN: "cannot be opened: check that it is a file, and that you may write to it and its folder",
  CORRUPT: DAMAGED,
  FULL: "cannot grow because its disk is full: free some space, then try again",
  IOERR: "cannot be read or written: check its disk for free space and faults",
  NOTADB: DAMAGED,
  READONLY: "is read-only: make it and its folder writable for this user",
};

/** Words for a failure that lies with the file or its disk. Undefined for any other error. */
export function explainDatabaseError(error: unknown, path: string): UserError | undefined {
  const cause = causeOf(error);
  return cause ? new UserError(`The database ${path} ${cause}.`, { cause: error }) : undefined;
}

export function isDamaged(error: unknown): boolean {
  return causeOf(error) === DAMAGED;
}

export function isLocked(error: unknown): boolean {
  return causeOf(error) === LOCKED;
}

export function checkIntegrity(client: Sqlite.Database): void {
  if (client.pragma("quick_check(1)", { simple: true }) === "ok") return;
  throw new Sqlite.SqliteError("quick_check failed", "SQLITE_CORRUPT");
}

function causeOf(error: unknown): string | undefined {
  return error instanceof Sqlite.SqliteError ? CAUSES[error.code.split("_")[1]] : undefined;
}
