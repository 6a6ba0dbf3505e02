import type { BaseModel, BaseSettings } from "./base-model.ts";
import { chooseTemperature, chooseUnsureBelow } from "./calibration.ts";
import { Classifier } from "./classifier.ts";
import { countFeatures, type TrainingExample } from "./corpus.ts";
import { fitOffsets } from "./fit-offsets.ts";
import type { Example } from "./labels.ts";
import { accuracyOf, type Evaluation, evaluate, type Outcome } from "./metrics.ts";
import { normalise } from "./normalise.ts";
import type { Recipe } from "./recipes.ts";
import { type Split, splitExamples } from "./split.ts";
import { type TopWords, topWords } from "./top-words.ts";

export interface TrainingReport<C extends string> extends TopWords<C> {
  recipe: Recipe;
  sizes: Record<Split, number>;
  alpha: number;
  /** Accuracy on the validation split. Alpha 0 is no smoothing. */
  alphaCurve: { alpha: number; accuracy: number }[];
  test: Evaluation<C>;
}

const ALPHAS = [1000, 100, 10, 1, 0.1, 0.01, 0.001, 0.0001];

/** From this many sentences on, a tuned model keeps only what three sources share, and so quotes nobody. */
const LARGE_TABLE = 2000;

/**
 * Chooses the settings with a draft that learns from the training split and is judged on the validation split. The
 * tuned recipe then learns from both; the classic one keeps to the textbook. The test split is only ever scored.
 */
export function train<C extends string>(
  examples: TrainingExample<C>[],
  classes: readonly C[],
  recipe: Recipe,
  onProgress?: (done: number) => void,
): { base: BaseModel<C>; report: TrainingReport<C> } {
  const splits = splitExamples(examples);
  const tuned = recipe === "tuned";
  const [training, validation] = [splits.train, splits.validation].map((rows) => (tuned ? withoutRepeats(rows) : rows));
  const learnt = tuned ? [...training, ...validation] : training;
  const leastSources = tuned && learnt.length >= LARGE_TABLE ? 3 : 1;
  const learn = (rows: TrainingExample<C>[], alpha: number): BaseModel<C> => {
    const corpus = countFeatures(rows, classes, recipe, leastSources);
    const counted = withSettings(corpus.base, { alpha });
    return tuned ? fitOffsets(counted, corpus.sentences) : counted;
  };

  const draft = learn(training, 1);
  onProgress?.(0.4);
  const alphaCurve = [...ALPHAS, 0].map((alpha) => ({
    alpha,
    accuracy: accuracyOf(outcomesOf(withSettings(draft, { alpha }), validation)),
  }));
  const alpha = bestAlpha(alphaCurve);
  const calibration = calibrate(withSettings(draft, { alpha }), validation);
  onProgress?.(0.5);
  const base = withSettings(learn(learnt, alpha), calibration);
  onProgress?.(0.9);

  const sizes = { train: splits.train.length, validation: splits.validation.length, test: splits.test.length };
  const test = evaluate(classes, outcomesOf(base, splits.test));
  const report = { recipe, sizes, alpha, alphaCurve, test, ...topWords(learnt, classes) };
  onProgress?.(1);
  return { base, report };
}

/** A sentence teaches each of its labels once, however often the table repeats it. */
function withoutRepeats<E extends Example<string>>(examples: E[]): E[] {
  return [...new Map(examples.map((example) => [`${example.label} ${normalise(example.text)}`, example])).values()];
}

/** Ties, which are common on a small table, go to the alpha nearest to Laplace's 1. */
function bestAlpha(curve: TrainingReport<string>["alphaCurve"]): number {
  const fromOne = (alpha: number): number => Math.abs(Math.log(alpha));
  const smoothed = curve.filter(({ alpha }) => alpha > 0);
  return smoothed.sort((a, b) => b.accuracy - a.accuracy || fromOne(a.alpha) - fromOne(b.alpha))[0].alpha;
}

/** The classic recipe keeps the textbook's posteriors, overconfident as they are. */
function calibrate<C extends string>(draft: BaseModel<C>, validation: Example<C>[]): Partial<BaseSettings<C>> {
  const { recipe, classes } = draft.settings;
  const temperature = recipe === "tuned" ? chooseTemperature(classes, outcomesOf(draft, validation)) : 1;
  return { temperature, unsureBelow: chooseUnsureBelow(outcomesOf(withSettings(draft, { temperature }), validation)) };
}

function withSettings<C extends string>(base: BaseModel<C>, settings: Partial<BaseSettings<C>>): BaseModel<C> {
  return { ...base, settings: { ...base.settings, ...settings } };
}

function outcomesOf<C extends string>(base: BaseModel<C>, examples: Example<C>[]): Outcome<C>[] {
  const classifier = new Classifier(base);
  return examples.map(({ text, label }) => ({ truth: label, prediction: classifier.predict(text) }));
}
