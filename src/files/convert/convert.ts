import { type ChildProcess, fork } from "node:child_process";
import { on } from "node:events";
import { createRequire } from "node:module";
import { UserError } from "../../user-error.ts";
import { inSlices } from "../source.ts";
import type { Job, Message } from "./converter-process.ts";

const DOCUMENT_SECONDS = 20;
export const WORKBOOK_SECONDS = 120;
const MAX_MEGABYTES = 1024;
const IDLE_MILLISECONDS = 5_000;
const MESSAGE_BYTES = 256 * 1024;

let converter: ChildProcess | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let lastJob: Promise<unknown> = Promise.resolve();

/**
 * Runs a parser in a child process, where a hostile or huge file can only cost that process its life.
 * Files take turns, so the memory cap holds for all of them together.
 */
export function convert(
  job: Job,
  name: string,
  input: Uint8Array[],
  seconds = DOCUMENT_SECONDS,
): Promise<Uint8Array[]> {
  const result = lastJob.then(() => runJob(job, name, input, seconds));
  lastJob = result.catch(() => undefined);
  return result;
}

async function runJob(job: Job, name: string, input: Uint8Array[], seconds: number): Promise<Uint8Array[]> {
  clearTimeout(idleTimer);
  if (!converter || converter.killed) converter = startConverter();
  const child = converter;
  const deadline = setTimeout(() => child.kill("SIGKILL"), seconds * 1000);
  // A send fails only when the child has died, and the end of its replies reports that.
  const send = (message: Message): Promise<unknown> => new Promise((done) => child.send(message, done));
  try {
    const replies: AsyncIterable<Message[]> = on(child, "message", { close: ["exit"] });
    for await (const bytes of inSlices(input, MESSAGE_BYTES)) await send({ type: "bytes", bytes });
    await send({ type: "run", job, name });

    const output: Uint8Array[] = [];
    for await (const [reply] of replies) {
      if (reply.type === "bytes") output.push(reply.bytes);
      if (reply.type === "refused") throw new UserError(reply.reason);
      if (reply.type === "done") return output;
    }
    if (child.exitCode) throw new Error(`the file converter exited with code ${child.exitCode}`);
    const need = child.killed ? `${seconds} seconds` : `${MAX_MEGABYTES} MB of memory`;
    throw new UserError(`${name} needs over the limit of ${need}: split it, or save it as plain text or CSV.`);
  } finally {
    clearTimeout(deadline);
    idleTimer = setTimeout(() => child.kill(), IDLE_MILLISECONDS).unref();
  }
}

function startConverter(): ChildProcess {
  const child = fork(createRequire(import.meta.url).resolve("#converter"), [String(MAX_MEGABYTES)], {
    execArgv: [`--max-old-space-size=${MAX_MEGABYTES}`], // So that garbage is collected before it reaches the cap.
    env: {}, // Parsers of strangers' files have no use for the Slack tokens.
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  for (const event of ["exit", "error"]) {
    child.on(event, () => {
      if (converter === child) converter = undefined;
    });
  }
  // An idle converter must not keep a command from ending. During a job, the deadline's timer does.
  child.unref();
  child.channel?.unref();
  return child;
}
