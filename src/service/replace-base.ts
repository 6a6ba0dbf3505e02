import { activateBase, type NewBase, stageBase, sweepOldBases } from "../store/bases.ts";
import { writing } from "../store/database.ts";
import { heldOutVerdictKeys } from "../store/examples.ts";
import type { Workspace } from "./workspace.ts";

/** Puts a new base under the team's votes. False if another process put in a later one meanwhile. */
export async function replaceBase(workspace: Workspace, base: NewBase): Promise<boolean> {
  const { db } = workspace;
  const id = await stageBase(db, base);
  const replaced = writing(db, () => {
    const wereHeldOut = heldOutVerdictKeys(db);
    const activated = activateBase(db, base.role, id);
    // Votes start or stop teaching as their sentences leave or join the held-out set.
    const areHeldOut = heldOutVerdictKeys(db);
    const moved = [...without(wereHeldOut, areHeldOut), ...without(areHeldOut, wereHeldOut)];
    if (moved.length > 0) workspace.revote(() => moved);
    return activated;
  });
  await sweepOldBases(db);
  return replaced;
}

function without(keys: string[], others: string[]): string[] {
  const excluded = new Set(others);
  return keys.filter((key) => !excluded.has(key));
}
