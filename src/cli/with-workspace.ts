import type { Workspace } from "../service/workspace.ts";
import { databasePath } from "./settings.ts";

/** Opens the database for as long as `work` takes. Read and check the input first, so that a refusal creates nothing. */
export async function withWorkspace<Result>(work: (workspace: Workspace) => Result | Promise<Result>): Promise<Result> {
  const { openWorkspace } = await import("../service/open-workspace.ts");
  const { explainDatabaseError } = await import("../store/database-error.ts");
  const workspace = await openWorkspace(databasePath());
  try {
    return await work(workspace);
  } catch (error) {
    throw explainDatabaseError(error, workspace.path) ?? error;
  } finally {
    workspace.close();
  }
}
