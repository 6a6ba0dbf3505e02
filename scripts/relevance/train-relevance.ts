import { readFileSync } from "node:fs";
import type { BaseModel } from "../../src/model/base-model.ts";
import { Classifier } from "../../src/model/classifier.ts";
import type { TrainingExample } from "../../src/model/corpus.ts";
import { VOTE_LABELS, type VoteLabel } from "../../src/model/labels.ts";
import { normalise } from "../../src/model/normalise.ts";
import { train } from "../../src/model/train.ts";
import { type Segment, splitPosting } from "../../src/posting/split-posting.ts";
import type { RealPosting } from "./real-postings.ts";
import { labelByHeadings, labelByModel, type WeakLabels } from "./weak-labels.ts";

interface Posting {
  employer: string;
  fold: number;
  segments: Segment[];
  labels: WeakLabels;
}

const FOLDS = 3;
const ROUNDS = 2;

/** Learns from headings, then relabels each employer's text with a model of the others' and learns again. */
export function trainRelevance(real: RealPosting[]): { base: BaseModel<VoteLabel>; sentences: number } {
  const employers = [...new Set(real.map(({ employer }) => employer))];
  let postings = real.map(({ employer, text }): Posting => {
    const segments = splitPosting(text);
    return { employer, fold: employers.indexOf(employer) % FOLDS, segments, labels: labelByHeadings(segments) };
  });
  for (let round = 0; round < ROUNDS; round++) postings = relabel(postings);
  return fit(postings);
}

function relabel(postings: Posting[]): Posting[] {
  const models = Array.from({ length: FOLDS }, (_, fold) => {
    return new Classifier(fit(postings.filter((posting) => posting.fold !== fold)).base);
  });
  return postings.map((posting) => ({ ...posting, labels: labelByModel(posting.segments, models[posting.fold]) }));
}

function fit(postings: Posting[]): { base: BaseModel<VoteLabel>; sentences: number } {
  // Employers repeat their own boilerplate in every posting, so a sentence counts once.
  const examples = new Map<string, TrainingExample<VoteLabel>>();
  for (const { employer, segments, labels } of postings) {
    segments.forEach(({ text }, index) => {
      const label = labels[index];
      if (label) examples.set(normalise(text), { text, label, source: employer });
    });
  }
  const all = [...examples.values(), ...writtenExamples()];
  return { base: train(all, VOTE_LABELS, "tuned").base, sentences: all.length };
}

/** Sentences written for this project, for what the American postings lack: chat and British wording. */
function writtenExamples(): TrainingExample<VoteLabel>[] {
  const file = readFileSync(new URL("written-examples.txt", import.meta.url), "utf8");
  return VOTE_LABELS.flatMap((label) =>
    file
      .split(`[${label}]\n`)[1]
      .split("\n\n")[0]
      .split("\n")
      .filter((text) => text !== "" && !text.startsWith("#"))
      .map((text) => ({ text, label })),
  );
}
