// How well whole postings are labelled and checklisted, against labelled ones, and how long that takes.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileArgument } from "../scripts/file-argument.ts";
import { readPostings } from "../scripts/relevance/real-postings.ts";
import { classifyPosting, type SiftedPosting } from "../src/service/classify.ts";
import { openWorkspace } from "../src/service/open-workspace.ts";
import { checkSet } from "./model/shipped.ts";
import type { LabelledPosting } from "./postings/labelled-postings.ts";
import { scoreChecklists, scoreLabels, shareRight } from "./postings/scores.ts";

const path = fileArgument("bench:postings", "the labelled postings", "labelled.jsonl");
const postings = readPostings<LabelledPosting>(path);
const folder = mkdtempSync(join(tmpdir(), "jobsift-"));
const workspace = await openWorkspace(join(folder, "bench.db"));
const read = (text: string): SiftedPosting => classifyPosting(workspace, text);
const getsClass = (text: string): boolean => read(text).sentences.some(({ label }) => label !== null);

const units = postings.flatMap((posting) => posting.units);
const scores = {
  ...scoreLabels(postings, read),
  "alone: content given a class": units.filter(({ accept }) => accept.length > 0).map(({ text }) => getsClass(text)),
  "alone: check set given a class": checkSet.map(({ text }) => getsClass(text)),
  ...scoreChecklists(postings, read),
};
for (const [measure, cases] of Object.entries(scores)) {
  const count = `${cases.filter(Boolean).length} of ${cases.length}`;
  console.log(measure.padEnd(32), count.padStart(10), `${(100 * shareRight(cases)).toFixed(1)}%`.padStart(7));
}

const PASSES = 50;
const start = process.cpuUsage();
let sentences = 0;
for (let pass = 0; pass < PASSES; pass++) for (const { text } of postings) sentences += read(text).sentences.length;
console.log(
  `${((60 * process.cpuUsage(start).user) / sentences / 1000).toFixed(2)} ms of processor time for 60 sentences, from text to checklist`,
);
workspace.close();
rmSync(folder, { recursive: true });
