import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readFordTable } from "../../scripts/ford-table.ts";
import { readPostings } from "../../scripts/relevance/real-postings.ts";
import type { Example } from "../../src/model/labels.ts";

export interface Inputs {
  fordPath: string;
  ford: Example[];
  postings: string[];
  /** The path of a file in a folder that goes when the benchmark ends. */
  scratch(name: string): string;
}

export async function readInputs(script: string): Promise<Inputs> {
  const [fordPath, postingsPath] = process.argv.slice(2);
  if (!postingsPath) {
    console.error(`Name the Ford table and the postings: npm run ${script} -- train_data.csv.zip unlabelled.jsonl.gz`);
    process.exit(1);
  }
  const folder = mkdtempSync(join(tmpdir(), "jobsift-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return {
    fordPath,
    ford: await readFordTable(script),
    postings: readPostings<{ text: string }>(postingsPath).map(({ text }) => text),
    scratch: (name) => join(folder, name),
  };
}

/** As many different sentences as asked for. When the real ones run out, they come round again with a made-up word. */
export function manyExamples(ford: Example[], count: number): Example[] {
  return Array.from({ length: count }, (_, at) => {
    const { text, label } = ford[at % ford.length];
    return { text: at < ford.length ? text : `${text} x${at.toString(36)}`, label };
  });
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
