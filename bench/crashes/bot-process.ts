import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { LocalSlack } from "../../src/playground/local-slack/local-slack.ts";

export const JOBSIFT = [process.execPath, fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url))];

/** All the settings of a bot that talks to the local Slack only: in HTTP mode if `port` is given. */
export function settingsFor(slack: LocalSlack, folder: string, port?: number): NodeJS.ProcessEnv {
  return {
    PATH: process.env.PATH,
    HOME: folder,
    JOBSIFT_DB: join(folder, "jobsift.db"),
    JOBSIFT_MONITOR_PORT: "0",
    SLACK_API_URL: slack.apiUrl,
    SLACK_BOT_TOKEN: slack.botToken,
    ...(port ? { SLACK_SIGNING_SECRET: slack.signingSecret, PORT: String(port) } : { SLACK_APP_TOKEN: slack.appToken }),
  };
}

/** The built `jobsift serve`. `wrapper` is a command to run it under. */
export class BotProcess {
  readonly child: ChildProcess;
  /** What it has written to standard error. */
  readonly lines: string[] = [];
  /** Its exit code, or null if a signal ended it. */
  readonly ended: Promise<number | null>;
  /** The address of /health and /metrics once it is connected, or undefined if it ends first. */
  readonly monitor: Promise<string | undefined>;

  constructor(env: NodeJS.ProcessEnv, wrapper: string[] = []) {
    const [program, ...args] = [...wrapper, ...JOBSIFT, "serve"];
    this.child = spawn(program, args, { cwd: env.HOME, env, stdio: ["ignore", "ignore", "pipe"] });
    this.ended = once(this.child, "close").then(([code]) => code);
    this.monitor = new Promise((resolve) => {
      createInterface(this.child.stderr as Readable).on("line", (line) => {
        this.lines.push(line);
        if (!line.includes("Serving /health")) return;
        const { address, port } = JSON.parse(line).address;
        resolve(`http://${address}:${port}`);
      });
      this.ended.then(() => resolve(undefined));
    });
  }

  stop(signal: NodeJS.Signals): Promise<number | null> {
    this.child.kill(signal);
    return this.ended;
  }
}
