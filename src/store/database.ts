import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { UserError } from "../user-error.ts";
import { explainDatabaseError } from "./database-error.ts";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** "JSFT", in the header field that SQLite keeps for telling one program's files from another's. */
const APPLICATION_ID = 0x4a534654;
const MIGRATIONS_FOLDER = fileURLToPath(new URL("../../migrations", import.meta.url));

/** Opens the file, creating or upgrading it as needed. A file that it cannot vouch for is left untouched. */
export function openDatabase(path: string): Database {
  if (path === ":memory:")
    throw new UserError("Votes must not be lost, so jobsift needs a file: name one in place of :memory:.");
  createPrivateFile(path);
  let client: Sqlite.Database | undefined;
  try {
    checkWritable(path);
    client = new Sqlite(path);
    migrate(client);
    client.pragma("journal_mode = WAL");
    // An acknowledged vote must survive a power cut, and forgotten text must not linger in free pages.
    client.pragma("synchronous = FULL");
    client.pragma("secure_delete = ON");
    return drizzle(client);
  } catch (error) {
    client?.close();
    throw explainDatabaseError(error, path) ?? error;
  }
}

/** SQLite gives its journal files the mode of the database. */
export function createPrivateFile(path: string): void {
  if (existsSync(path)) return;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, "", { flag: "a", mode: 0o600 });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new UserError(`Cannot create ${path} (${code}): choose a folder that you can write to.`, { cause });
  }
}

// SQLite would open the file anyway, and leave read-only journal files that get in the way once the cause is gone.
function checkWritable(path: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new Sqlite.SqliteError("not writable", "SQLITE_READONLY");
  }
}

/** The number of migrations that a jobsift file has had, or 0 for an empty file. */
export function formatVersion(client: Sqlite.Database): number {
  const isEmpty = client.prepare("SELECT 1 FROM sqlite_schema").get() === undefined;
  if (!isEmpty && client.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new UserError(`${client.name} is another program's database: name a file of jobsift's own.`);
  }
  const version = client.pragma("user_version", { simple: true }) as number;
  if (version > migrations().length) {
    throw new UserError(`${client.name} was written by a newer jobsift (format ${version}): upgrade to open it.`);
  }
  return version;
}

function migrations(): string[] {
  return readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER }).map(({ sql }) => sql.join(""));
}

// Drizzle's own migrator looks before it locks, so two processes starting together would both migrate.
function migrate(client: Sqlite.Database): void {
  const all = migrations();
  if (formatVersion(client) === all.length) return;
  const applyMissing = client.transaction(() => {
    for (const migration of all.slice(formatVersion(client))) client.exec(migration);
    client.pragma(`application_id = ${APPLICATION_ID}`);
    client.pragma(`user_version = ${all.length}`);
  });
  applyMissing.immediate();
}

/** All or nothing. Takes the write lock first, so that what `work` reads cannot go stale. May be nested. */
export function writing<Result>(db: Database, work: () => Result): Result {
  return db.$client.transaction(work).immediate();
}

/** Gives `work` one consistent view while other processes write. */
export function reading<Result>(db: Database, work: () => Result): Result {
  return db.$client.transaction(work).deferred();
}

/** Prepares a hot statement once for each database, on first use: about 30 times faster than building it. */
export function prepared<Statement>(prepare: (db: Database) => Statement): (db: Database) => Statement {
  const statements = new WeakMap<Database, Statement>();
  return (db) => {
    if (!statements.has(db)) statements.set(db, prepare(db));
    return statements.get(db) as Statement;
  };
}
