import { setImmediate as breathe, setTimeout as sleep } from "node:timers/promises";
import { misplacedVerdictKeys } from "../store/examples.ts";
import { readMeta, writeMeta } from "../store/meta.ts";
import { isBeingServed } from "../store/serve-lock.ts";
import type { Workspace } from "./workspace.ts";

// A new base holds out other sentences, so some votes must stop teaching and others start. A running bot does that
// itself, a few at a time: if another process did, the bot would stall while it reloaded all its counts.

const SENTENCES_PER_TURN = 5;
const WAIT_FOR_BOT_MS = 60_000;

const underWay = new WeakMap<Workspace, Promise<void>>();

function isSettled({ db }: Workspace): boolean {
  return readMeta(db, "settledForBases") === readMeta(db, "basesRevision");
}

/** Brings the counts into line with the held-out sentences of the base in use. */
export async function settleHeldOut(workspace: Workspace): Promise<void> {
  if (isSettled(workspace)) return;
  const settling = underWay.get(workspace) ?? settleInTurns(workspace).finally(() => underWay.delete(workspace));
  underWay.set(workspace, settling);
  await settling;
}

async function settleInTurns(workspace: Workspace): Promise<void> {
  const { db } = workspace;
  const revision = readMeta(db, "basesRevision") as string;
  const keys = misplacedVerdictKeys(db);
  while (keys.length > 0) {
    workspace.revote(() => keys.splice(0, SENTENCES_PER_TURN));
    await breathe();
  }
  writeMeta(db, "settledForBases", revision);
}

/** The same, but leaves the work to the bot if one is running. */
export async function awaitHeldOut(workspace: Workspace): Promise<void> {
  const deadline = Date.now() + WAIT_FOR_BOT_MS;
  while (!isSettled(workspace) && isBeingServed(workspace.path) && Date.now() < deadline) await sleep(50);
  await settleHeldOut(workspace);
}
