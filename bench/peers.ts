// Sentences a second from raw text to label, beside the Naive Bayes packages on npm. With the Ford table it times the
// test split and reports accuracy too; without, it times the check set. It is compiled and run as the product is,
// since tsx slows the scoring loops by about a tenth.
import { readFordTable } from "../scripts/ford-table.ts";
import { Classifier } from "../src/model/classifier.ts";
import { splitExamples } from "../src/model/split.ts";
import { type Classify, trainPeers } from "./model/peer-classifiers.ts";
import { Pupil } from "./model/pupil.ts";
import { checkSet, starter } from "./model/shipped.ts";

const ford = process.argv[2] ? splitExamples(await readFordTable("bench")) : undefined;
const training = ford ? [...ford.train, ...ford.validation] : checkSet;
const sentences = ford?.test ?? checkSet;
const texts = sentences.map(({ text }) => text);

const votes = training.slice(0, 10_000);
const [shipped, withVotes] = [new Classifier(starter), new Pupil(starter).learn(votes)];
const peers = await trainPeers(training);
const contenders: Record<string, Classify> = {
  jobsift: (text) => shipped.predict(text).label,
  [`jobsift with ${votes.length} votes`]: (text) => withVotes.predict(text).label,
  ...peers,
};

const ROUNDS = 15;
const ROUND_MS = 100;

/** Only `bayes` answers with a promise, and the others should not pay for it. */
async function labelAll(classify: Classify): Promise<string[]> {
  const labels: string[] = new Array(texts.length);
  for (let at = 0; at < texts.length; at++) {
    const answer = classify(texts[at]);
    labels[at] = typeof answer === "string" ? answer : await answer;
  }
  return labels;
}

async function percentRight(classify: Classify): Promise<number> {
  const right = (await labelAll(classify)).filter((label, at) => label === sentences[at].label);
  return (100 * right.length) / sentences.length;
}

async function sentencesASecond(classify: Classify): Promise<number> {
  const start = performance.now();
  let passes = 0;
  for (; performance.now() - start < ROUND_MS; passes++) await labelAll(classify);
  return (1000 * passes * sentences.length) / (performance.now() - start);
}

// The contenders take turns and each keeps its best round, so that a busy moment on the machine favours nobody.
const rounds: Record<string, number>[] = Array.from({ length: ROUNDS }, () => ({}));
for (const round of rounds) {
  for (const [name, classify] of Object.entries(contenders)) round[name] = await sentencesASecond(classify);
}
const bestSpeed = (name: string): number => Math.max(...rounds.map((round) => round[name]));
const fastestPeer = Math.max(...Object.keys(peers).map(bestSpeed));

const table: Record<string, object> = {};
for (const [name, classify] of Object.entries(contenders)) {
  table[name] = {
    "sentences a second": Math.round(bestSpeed(name)),
    "x the fastest peer": Number((bestSpeed(name) / fastestPeer).toFixed(1)),
    ...(ford && { "accuracy %": Number((await percentRight(classify)).toFixed(1)) }),
  };
}
console.table(table);
