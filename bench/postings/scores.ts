import type { SiftedPosting } from "../../src/service/classify.ts";
import expected from "./checklist-expected.json" with { type: "json" };
import { answersByUnit, type LabelledPosting } from "./labelled-postings.ts";

type Reader = (text: string) => SiftedPosting;

/** For each measure, whether each case was right. */
export type Scores = Record<string, boolean[]>;

interface Expected {
  years?: number;
  degree?: string;
  pay: boolean;
  nice?: number[];
  mixed?: number[];
}

export function scoreLabels(postings: LabelledPosting[], read: Reader): Scores {
  const scores: Scores = { "content in an accepted class": [], "the rest set aside": [] };
  for (const posting of postings) {
    const { sentences } = read(posting.text);
    const labels = sentences.map(({ label }) => label);
    answersByUnit(posting, sentences, labels).forEach((label, unit) => {
      const { accept } = posting.units[unit];
      if (accept.length === 0) scores["the rest set aside"].push(label === null);
      else scores["content in an accepted class"].push(label !== null && accept.includes(label));
    });
  }
  return scores;
}

export function scoreChecklists(postings: LabelledPosting[], read: Reader): Scores {
  const scores: Scores = {};
  const record = (measure: string, right: boolean): void => {
    scores[measure] = [...(scores[measure] ?? []), right];
  };
  for (const posting of postings) {
    const truth = (expected.postings as Record<string, Expected | undefined>)[posting.id];
    if (!truth) continue;
    const { sentences, checklist, notes } = read(posting.text);
    record(truth.years ? "least years, where given" : "silent on years", checklist.years?.least === truth.years);
    record(truth.degree ? "degree, where given" : "silent on degree", checklist.degree?.level === truth.degree);
    record("note on pay", notes.some((note) => note.startsWith("No pay")) !== truth.pay);

    const lists = sentences.map((_, at) =>
      (["mustHave", "niceToHave"] as const).find((list) => checklist[list].includes(at)),
    );
    answersByUnit(posting, sentences, lists).forEach((list, unit) => {
      const { accept } = posting.units[unit];
      if (accept.length === 0 || accept.includes("Responsibility") || truth.mixed?.includes(unit)) return;
      if (truth.nice?.includes(unit)) record("nice-to-haves listed as such", list === "niceToHave");
      else record("must-haves listed as such", list === "mustHave");
    });
  }
  return scores;
}

export const shareRight = (cases: boolean[]): number => cases.filter(Boolean).length / cases.length;
