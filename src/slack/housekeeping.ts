import type { Logger } from "pino";
import { DAY, MINUTE, now } from "../clock.ts";
import type { Database } from "../store/database.ts";
import { lastEventAt, pruneEvents } from "../store/inbox.ts";
import { cancelOldJobs } from "../store/outbox.ts";
import { emptyLog, isScrubDue, scrub } from "../store/scrub.ts";
import { pruneWithdrawals } from "../store/votes.ts";
import { loggable } from "./logging.ts";

const EVERY_MS = 5000;
/** Slack redelivers for up to a day. */
const KEEP_EVENT_IDS = 2 * DAY;
const KEEP_FAILED_EVENTS = 30 * DAY;
/** A seed that comes later than this helps nobody. */
const KEEP_SEEDS = 5 * MINUTE;
const QUIET_BEFORE_SCRUB = MINUTE / 2;
const EVENTS_PER_TURN = 1000;

/** Prunes what is no longer needed, a little at a time. Returns the function that stops it. */
export function keepHouse(db: Database, logger: Logger, speed: number): () => void {
  const timer = setInterval(
    () => {
      try {
        tidy(db, speed);
      } catch (error) {
        logger.warn({ error: loggable(error) }, "Could not tidy the database, and will try again");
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
  if (!isScrubDue(db)) return;
  if (now() - lastEventAt(db) > QUIET_BEFORE_SCRUB / speed) scrub(db);
  else emptyLog(db);
}
