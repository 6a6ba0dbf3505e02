import { existsSync } from "node:fs";
import type { Workspace } from "../service/workspace.ts";
import { UserError } from "../user-error.ts";
import { databasePath } from "./settings.ts";
import { note } from "./terminal.ts";

/** Opens the database for as long as `work` takes. Read and check the input first, so that a refusal creates nothing. */
export async function withWorkspace<Result>(work: (workspace: Workspace) => Result | Promise<Result>): Promise<Result> {
  const { openWorkspace } = await import("../service/open-workspace.ts");
  const { explainDatabaseError } = await import("../store/database-error.ts");
  const workspace = await openWorkspace(databasePath(), note);
  try {
    return await work(workspace);
  } catch (error) {
    throw explainDatabaseError(error, workspace.path) ?? error;
  } finally {
    workspace.close();
  }
}

/** For commands that would seem to succeed on a new, empty database. */
export function requireDatabase(): void {
  if (existsSync(databasePath())) return;
  throw new UserError(`There is no database at ${databasePath()}: check JOBSIFT_DB, or run this in the bot's folder.`);
}
