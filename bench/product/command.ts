import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const REPORT_MEMORY = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

export function startCommand(database: string, args: string[], env: object = {}): ChildProcess & { stderr: Readable } {
  return spawn(process.execPath, ["--import", REPORT_MEMORY, MAIN, ...args], {
    cwd: tmpdir(),
    env: { JOBSIFT_DB: database, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
}

/** Runs the built command as a whole process. */
export async function timeCommand(database: string, args: string[]): Promise<{ ms: number; megabytes: number }> {
  const start = performance.now();
  const child = startCommand(database, args);
  const [notes, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`jobsift ${args[0]} failed: ${notes}`);
  return { ms: performance.now() - start, megabytes: Number(/peak (\d+)\s*$/.exec(notes)?.[1]) / 1024 };
}
