import { DAY, MINUTE, now } from "../clock.ts";
import type { Database } from "../store/database.ts";
import { lastEventAt, pruneEvents } from "../store/inbox.ts";
import { waitForLocks } from "../store/lock-wait.ts";
import { cancelOldJobs } from "../store/outbox.ts";
import { emptyLog, isScrubDue, scrub } from "../store/scrub.ts";
import { pruneWithdrawals } from "../store/votes.ts";
import { reportSetback, type Surroundings } from "./setback.ts";

const EVERY_MS = 5000;
/** Slack redelivers for up to a day. */
const KEEP_EVENT_IDS = 2 * DAY;
const KEEP_FAILED_EVENTS = 30 * DAY;
/** A seed that comes later than this helps nobody. */
const KEEP_SEEDS = 5 * MINUTE;
const QUIET_BEFORE_SCRUB = MINUTE / 2;
const EVENTS_PER_TURN = 1000;

/** Prunes what is no longer needed, a little at a time. Returns the function that stops it. */
export function keepHouse(surroundings: Surroundings): () => void {
  const { db, speed } = surroundings;
  const timer = setInterval(
    () => {
      try {
        tidy(db, speed);
        waitForLocks(db, "in full");
      } catch (error) {
        reportSetback(surroundings, error, "Could not tidy the database, and will try again");
      }
    },
    Math.max(50, EVERY_MS / speed),
  );
  return () => clearInterval(timer);
}

function tidy(db: Database, speed: number): void {
  pruneEvents(db, now() - KEEP_EVENT_IDS, now() - KEEP_FAILED_EVENTS, EVENTS_PER_TURN);
  pruneWithdrawals(db, now() - KEEP_FAILED_EVENTS);
  cancelOldJobs(db, "reactions.add", now() - KEEP_SEEDS);
  // While another program keeps the log from being emptied, each rewrite would only add a copy of the file to it.
  if (isScrubDue(db) && emptyLog(db) && now() - lastEventAt(db) > QUIET_BEFORE_SCRUB / speed) scrub(db);
}
