import { FEATURE_VERSION } from "../model/base-model.ts";
import { normalise } from "../model/normalise.ts";
import { activeBase } from "../store/bases.ts";
import { openDatabase } from "../store/database.ts";
import { explainDatabaseError } from "../store/database-error.ts";
import { readExamples } from "../store/examples.ts";
import { readMeta, writeMeta } from "../store/meta.ts";
import { recountKeys } from "../store/recount.ts";
import { awaitHeldOut } from "./held-out.ts";
import { replaceBase } from "./replace-base.ts";
import { shippedBase, shippedEdition } from "./shipped-bases.ts";
import { TRAINED_EDITION, trainBase } from "./training.ts";
import { Workspace } from "./workspace.ts";

/** Opens or creates a database, and rebuilds whatever another release made differently. */
export async function openWorkspace(path: string, announce?: (news: string) => void): Promise<Workspace> {
  const workspace = new Workspace(openDatabase(path), path);
  try {
    const version = readMeta(workspace.db, "featureVersion");
    if (version !== String(FEATURE_VERSION)) {
      if (version) announce?.(`Rebuilding the model in ${path} for this release. Every vote is kept.`);
      recountVotes(workspace);
    }
    await renewBases(workspace);
    await awaitHeldOut(workspace);
    return workspace;
  } catch (error) {
    workspace.close();
    throw explainDatabaseError(error, path) ?? error;
  }
}

function recountVotes(workspace: Workspace): void {
  const { db } = workspace;
  workspace.revote(() => {
    writeMeta(db, "featureVersion", String(FEATURE_VERSION));
    return recountKeys(db, normalise);
  });
}

async function renewBases(workspace: Workspace): Promise<void> {
  for (const role of ["relevance", "classes"] as const) {
    const base = activeBase(workspace.db, role);
    if (!base?.trainedOn) {
      if (base?.edition !== shippedEdition(role)) await replaceBase(workspace, shippedBase(role));
    } else if (base.edition !== TRAINED_EDITION) {
      await trainBase(workspace, readExamples(workspace.db), { source: base.trainedOn, recipe: base.settings.recipe });
    }
  }
}
