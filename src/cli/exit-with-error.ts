import { UserError } from "../user-error.ts";
import { note } from "./terminal.ts";

/** Ends the command with one sentence. */
export function exitWithError(error: NodeJS.ErrnoException): never {
  // The reader has all that it wants, as in `jobsift label big.csv | head`.
  if (error.code === "EPIPE") process.exit(0);
  if (error instanceof UserError) note(error.message);
  else note(`jobsift failed (${error.message}): run it again with JOBSIFT_DEBUG=1 to see where.`);
  if (process.env.JOBSIFT_DEBUG) console.error(error);
  process.exit(1);
}
