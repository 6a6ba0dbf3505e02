import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { JOBSIFT } from "../crashes/bot-process.ts";

const REPORT_MEMORY = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

/** Runs the built command as a whole process. */
export async function timeCommand(database: string, args: string[]): Promise<{ ms: number; megabytes: number }> {
  const [node, main] = JOBSIFT;
  const start = performance.now();
  const child = spawn(node, ["--import", REPORT_MEMORY, main, ...args], {
    cwd: dirname(database),
    env: { JOBSIFT_DB: database },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [notes, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`jobsift ${args[0]} failed: ${notes}`);
  return { ms: performance.now() - start, megabytes: Number(/peak (\d+)\s*$/.exec(notes)?.[1]) / 1024 };
}
