import { setTimeout as sleep } from "node:timers/promises";
import { DAY, MINUTE, now } from "../clock.ts";
import { settleHeldOut } from "../service/held-out.ts";
import type { Workspace } from "../service/workspace.ts";
import type { Database } from "../store/database.ts";
import { lastEventAt, pruneEvents } from "../store/inbox.ts";
import { waitForLocks } from "../store/lock-wait.ts";
import { cancelOldJobs } from "../store/outbox.ts";
import { emptyLog, isScrubDue, scrub } from "../store/scrub.ts";
import { pruneWithdrawals } from "../store/votes.ts";
import { reportSetback, type Surroundings } from "./setback.ts";

const EVERY_MS = 2000;
/** Slack redelivers for up to a day. */
const KEEP_EVENT_IDS = 2 * DAY;
/** A withdrawal is kept as long, since the reaction that it cancels may be among them. */
const KEEP_FAILED_EVENTS = 30 * DAY;
/** A seed that comes later than this helps nobody. */
const KEEP_SEEDS = 5 * MINUTE;
const QUIET_BEFORE_SCRUB = MINUTE / 2;
const EVENTS_PER_TURN = 1000;

/** Follows up a new base and prunes what is no longer needed, a little at a time. Returns the function that stops it. */
export function keepHouse(workspace: Workspace, surroundings: Surroundings): () => void {
  const { db, speed } = surroundings;
  const stopping = new AbortController();
  const { signal } = stopping;
  const round = async (): Promise<void> => {
    await sleep(Math.max(50, EVERY_MS / speed), undefined, { signal });
    await settleHeldOut(workspace);
    tidy(db, speed);
    waitForLocks(db, "in full");
  };
  const keepGoing = async (): Promise<void> => {
    while (!signal.aborted) {
      await round().catch((error: unknown) => {
        if (!signal.aborted) reportSetback(surroundings, error, "Could not tidy the database, and will try again");
      });
    }
  };
  void keepGoing();
  return () => stopping.abort();
}

function tidy(db: Database, speed: number): void {
  pruneEvents(db, now() - KEEP_EVENT_IDS, now() - KEEP_FAILED_EVENTS, EVENTS_PER_TURN);
  pruneWithdrawals(db, now() - KEEP_FAILED_EVENTS);
  cancelOldJobs(db, "reactions.add", now() - KEEP_SEEDS);
  // While another program keeps the log from being emptied, each rewrite would only add a copy of the file to it.
  if (isScrubDue(db) && emptyLog(db) && now() - lastEventAt(db) > QUIET_BEFORE_SCRUB / speed) scrub(db);
}
