import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { JOBSIFT } from "../../bench/crashes/bot-process.ts";
import { scratchFolder } from "./scratch.ts";

/** The built command, in a new folder with a database of its own, and with none of the developer's settings. */
export function scratchCli() {
  const folder = scratchFolder();
  const database = join(folder, "jobsift.db");

  const [node, main] = JOBSIFT;
  const start = (args, env = {}) =>
    spawn(node, [main, ...args], { cwd: folder, env: { HOME: folder, JOBSIFT_DB: database, ...env } });

  async function run(args, { input = "", env = {} } = {}) {
    const child = start(args, env);
    child.stdin.end(input);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { code, stdout, stderr };
  }

  /** The standard output of a command that must succeed. */
  async function output(...args) {
    const { code, stdout, stderr } = await run(args);
    if (code !== 0) throw new Error(`jobsift ${args.join(" ")} exited ${code}: ${stderr}`);
    return stdout;
  }

  function write(name, content) {
    writeFileSync(join(folder, name), content);
    return name;
  }

  return { folder, database, start, run, output, write };
}
