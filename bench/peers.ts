// Sentences a second from raw text to label, through the public library, beside the Naive Bayes packages on npm. With
// the Ford table it times the test split and reports accuracy too; without, it times the check set. It is compiled and
// run as the product is, since tsx slows the scoring loops by about a tenth.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readFordTable } from "../scripts/ford-table.ts";
import { type Jobsift, openJobsift } from "../src/index.ts";
import { splitExamples } from "../src/model/split.ts";
import { type LabelAll, trainPeers } from "./model/peer-classifiers.ts";
import { checkSet } from "./model/shipped.ts";

const VOTES = [0, 360, 10_000];
const ROUNDS = 15;
const ROUND_MS = 100;

// The compiled library looks for these beside itself.
for (const folder of ["data", "migrations"]) cpSync(folder, join(".bench", folder), { recursive: true });

const ford = process.argv[2] ? splitExamples(await readFordTable("bench")) : undefined;
const training = ford ? [...ford.train, ...ford.validation] : checkSet;
const sentences = ford?.test ?? checkSet;
const texts = sentences.map(({ text }) => text);

const scratch = mkdtempSync(join(tmpdir(), "jobsift-"));
const libraries: Jobsift[] = [];
const contenders: Record<string, LabelAll> = {};
// Without the table, the only sentences to vote on are the timed ones, which would time looking up their votes.
for (const votes of ford ? VOTES : [0]) {
  const jobsift = await openJobsift(join(scratch, `${votes}.db`));
  jobsift.teach(training.slice(0, votes));
  libraries.push(jobsift);
  contenders[`jobsift, ${votes} votes`] = (batch) => jobsift.label(batch).map(({ label }) => label);
}
const peers = await trainPeers(training);
Object.assign(contenders, peers);

async function percentRight(labelAll: LabelAll): Promise<number> {
  const right = (await labelAll(texts)).filter((label, at) => label === sentences[at].label);
  return (100 * right.length) / sentences.length;
}

async function sentencesASecond(labelAll: LabelAll): Promise<number> {
  const start = performance.now();
  let passes = 0;
  for (; performance.now() - start < ROUND_MS; passes++) await labelAll(texts);
  return (1000 * passes * sentences.length) / (performance.now() - start);
}

// The contenders take turns and each keeps its best round, so that a busy moment on the machine favours nobody.
const rounds: Record<string, number>[] = Array.from({ length: ROUNDS }, () => ({}));
for (const round of rounds) {
  for (const [name, labelAll] of Object.entries(contenders)) round[name] = await sentencesASecond(labelAll);
}
const bestSpeed = (name: string): number => Math.max(...rounds.map((round) => round[name]));
const fastestPeer = Math.max(...Object.keys(peers).map(bestSpeed));

const table: Record<string, object> = {};
for (const [name, labelAll] of Object.entries(contenders)) {
  table[name] = {
    "sentences a second": Math.round(bestSpeed(name)),
    "x the fastest peer": Number((bestSpeed(name) / fastestPeer).toFixed(1)),
    ...(ford && { "accuracy %": Number((await percentRight(labelAll)).toFixed(1)) }),
  };
}
console.table(table);

for (const jobsift of libraries) jobsift.close();
rmSync(scratch, { recursive: true });
