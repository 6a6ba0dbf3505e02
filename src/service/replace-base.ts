import { activateBase, type NewBase, stageBase, sweepOldBases } from "../store/bases.ts";
import { awaitHeldOut } from "./held-out.ts";
import type { Workspace } from "./workspace.ts";

/** Puts a new base under the team's votes. False if another process put in a later one meanwhile. */
export async function replaceBase(workspace: Workspace, base: NewBase): Promise<boolean> {
  const { db } = workspace;
  const replaced = activateBase(db, base.role, await stageBase(db, base));
  await sweepOldBases(db);
  await awaitHeldOut(workspace);
  return replaced;
}
