import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Database } from "../store/database.ts";
import { explainDatabaseError, isDamaged, isLocked } from "../store/database-error.ts";
import { waitForLocks } from "../store/lock-wait.ts";
import { botTokenRefused, failureOf } from "./failure.ts";
import { loggable } from "./logging.ts";

/** What every part of the bot needs in order to get over a failure. */
export interface Surroundings {
  db: Database;
  logger: Logger;
  speed: number;
  onFatal(error: Error): void;
}

/** Whether the fault lies with Slack or the disk, and not with what was being done. */
export function willPass(error: unknown): boolean {
  const failure = failureOf(error);
  return failure ? failure.kind !== "refused" : explainDatabaseError(error, "") !== undefined;
}

/** Logs why `what` happened, and ends the bot if trying again cannot help. */
export function reportSetback(surroundings: Surroundings, error: unknown, what: string, about: object = {}): void {
  const { db, logger, onFatal } = surroundings;
  const failure = failureOf(error);
  const diskFault = explainDatabaseError(error, db.$client.name);
  logger.warn({ ...about, reason: diskFault?.message ?? failure ?? loggable(error) }, what);
  if (isLocked(error)) waitForLocks(db, "briefly");
  if (failure?.kind === "revoked") onFatal(botTokenRefused(failure.code));
  if (diskFault && isDamaged(error)) onFatal(diskFault);
}

/** As long as Slack asks, or else one second, doubling to a minute. */
export function retryDelayMs(error: unknown, failures: number, speed: number): number {
  const failure = failureOf(error);
  if (failure?.kind === "rate-limited") return 1000 * failure.seconds;
  return Math.min(1000 * 2 ** (failures - 1), 60_000) / speed;
}

/** Repeats `attempt` until Slack and the disk let it through, or `signal` ends the wait. */
export async function patiently<Result>(
  surroundings: Surroundings,
  what: string,
  attempt: () => Result | Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!willPass(error)) throw error;
      reportSetback(surroundings, error, `Could not ${what}, and will keep trying`);
      await sleep(retryDelayMs(error, failures, surroundings.speed), undefined, { signal });
    }
  }
}
