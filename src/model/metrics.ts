import { sum } from "./arithmetic.ts";
import type { Prediction } from "./classifier.ts";

export interface Outcome<C extends string> {
  truth: C;
  prediction: Prediction<C>;
}

export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

export interface Evaluation<C extends string> {
  size: number;
  correct: number;
  accuracy: number;
  /** Wilson's 95% interval for the accuracy. */
  interval: [number, number];
  classes: (Scores & { label: C; support: number })[];
  macro: Scores;
  weighted: Scores;
  /** `confusion[truth][predicted]` */
  confusion: number[][];
  /** The expected calibration error, over the tenths of confidence that hold any answers. */
  calibration: { error: number; bins: { confidence: number; accuracy: number; size: number }[] };
  /** The accuracy of the most confident 10%, 20%, ... 100%. */
  coverage: { coverage: number; accuracy: number }[];
  /** Of the answers not marked unsure. */
  sure: { coverage: number; accuracy: number };
}

const TENTHS = Array.from({ length: 10 }, (_, tenth) => tenth);

export function evaluate<C extends string>(classes: readonly C[], outcomes: Outcome<C>[]): Evaluation<C> {
  const size = outcomes.length;
  const correct = outcomes.filter(isRight).length;
  const confusion = classes.map(() => classes.map(() => 0));
  for (const { truth, prediction } of outcomes) confusion[classes.indexOf(truth)][classes.indexOf(prediction.label)]++;
  const byClass = classes.map((label, column) => ({ label, ...scoreClass(confusion, column) }));
  const sure = outcomes.filter(({ prediction }) => !prediction.unsure);
  return {
    size,
    correct,
    accuracy: ratio(correct, size),
    interval: wilsonInterval(correct, size),
    classes: byClass,
    macro: average(byClass, () => 1),
    weighted: average(byClass, ({ support }) => support),
    confusion,
    calibration: calibrationOf(outcomes),
    coverage: coverageOf(outcomes),
    sure: { coverage: ratio(sure.length, size), accuracy: accuracyOf(sure) },
  };
}

export function isRight({ truth, prediction }: Outcome<string>): boolean {
  return prediction.label === truth;
}

export function accuracyOf(outcomes: Outcome<string>[]): number {
  return ratio(outcomes.filter(isRight).length, outcomes.length);
}

export function mostConfidentFirst<O extends Outcome<string>>(outcomes: O[]): O[] {
  return outcomes.toSorted((a, b) => b.prediction.confidence - a.prediction.confidence);
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function wilsonInterval(correct: number, size: number): [number, number] {
  if (size === 0) return [0, 1];
  const z = 1.959964;
  const centre = (correct + z ** 2 / 2) / (size + z ** 2);
  const margin = (z * Math.sqrt((correct * (size - correct)) / size + z ** 2 / 4)) / (size + z ** 2);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

function scoreClass(confusion: number[][], column: number): Scores & { support: number } {
  const right = confusion[column][column];
  const support = sum(confusion[column]);
  const predicted = sum(confusion.map((row) => row[column]));
  return {
    precision: ratio(right, predicted),
    recall: ratio(right, support),
    f1: ratio(2 * right, support + predicted),
    support,
  };
}

function average<S extends Scores>(classes: S[], weightOf: (scores: S) => number): Scores {
  const mean = (score: keyof Scores): number =>
    ratio(sum(classes.map((scores) => scores[score] * weightOf(scores))), sum(classes.map(weightOf)));
  return { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") };
}

function calibrationOf(outcomes: Outcome<string>[]): Evaluation<string>["calibration"] {
  const groups = TENTHS.map((): Outcome<string>[] => []);
  for (const outcome of outcomes) groups[Math.min(9, Math.floor(10 * outcome.prediction.confidence))].push(outcome);
  const bins = groups
    .filter((group) => group.length > 0)
    .map((group) => ({
      confidence: sum(group.map(({ prediction }) => prediction.confidence)) / group.length,
      accuracy: accuracyOf(group),
      size: group.length,
    }));
  const gaps = bins.map(({ confidence, accuracy, size }) => size * Math.abs(confidence - accuracy));
  return { error: ratio(sum(gaps), outcomes.length), bins };
}

function coverageOf(outcomes: Outcome<string>[]): Evaluation<string>["coverage"] {
  const ranked = mostConfidentFirst(outcomes);
  return TENTHS.map((tenth) => ({
    coverage: (tenth + 1) / 10,
    accuracy: accuracyOf(ranked.slice(0, Math.ceil(((tenth + 1) * ranked.length) / 10))),
  }));
}
