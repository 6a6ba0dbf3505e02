import type { Database } from "./database.ts";

// Waiting for SQLite's write lock stops the whole process. So a bot waits in full only until that has once been in
// vain: otherwise every event and job would take its turn at waiting, and no signal or health check would be answered.

/** Within the three seconds that Slack allows for an acknowledgement. */
const FULL_WAIT_MS = 2000;
const BRIEF_WAIT_MS = 20;

export function waitForLocks(db: Database, how: "in full" | "briefly"): void {
  db.$client.pragma(`busy_timeout = ${how === "briefly" ? BRIEF_WAIT_MS : FULL_WAIT_MS}`);
}
