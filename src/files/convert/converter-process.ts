import { text } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { UserError } from "../../user-error.ts";
import { decodeText } from "../decode-text.ts";
import { damaged } from "../refusals.ts";

type Converter = (name: string, bytes: Buffer) => Promise<string | Uint8Array[]>;

const decode = (name: string, bytes: Buffer): Promise<string> => text(decodeText({ name, chunks: [bytes] }));

// Each parser loads only when it is needed: together they take longer to load than most files take to read.
const CONVERTERS = {
  html: async (name, bytes) => (await import("./html.ts")).htmlToText(await decode(name, bytes)),
  markdown: async (name, bytes) => (await import("./markdown.ts")).markdownToText(await decode(name, bytes)),
  pdf: async (name, bytes) => (await import("./pdf.ts")).pdfToText(name, bytes),
  docx: async (name, bytes) => (await import("./docx.ts")).docxToText(name, bytes),
  fromXlsx: async (name, bytes) => (await import("./xlsx.ts")).readWorkbook(name, bytes),
  toXlsx: async (name, bytes) => (await import("./xlsx.ts")).writeWorkbook(name, bytes),
} satisfies Record<string, Converter>;

export type Job = keyof typeof CONVERTERS;

export type Message =
  | { type: "bytes"; bytes: Uint8Array }
  | { type: "run"; job: Job; name: string }
  | { type: "refused"; reason: string }
  | { type: "done" };

const send = (message: Message): Promise<unknown> => new Promise((done) => process.send?.(message, done));

async function run(job: Job, name: string, input: Buffer): Promise<void> {
  try {
    const output = await CONVERTERS[job](name, input);
    const chunks = typeof output === "string" ? [Buffer.from(output)] : output;
    for (const bytes of chunks) await send({ type: "bytes", bytes });
    await send({ type: "done" });
  } catch (error) {
    await send({ type: "refused", reason: (error instanceof UserError ? error : damaged(name)).message });
  }
}

const received: Uint8Array[] = [];
process.on("message", (message: Message) => {
  if (message.type === "bytes") received.push(message.bytes);
  if (message.type === "run") void run(message.job, message.name, Buffer.concat(received.splice(0)));
});

new Worker(new URL("./watchdog.js", import.meta.url), {
  workerData: Number(process.argv[2]),
  resourceLimits: { codeRangeSizeMb: 8 }, // The default reserves more address space than `ulimit -v` may allow.
}).unref();
