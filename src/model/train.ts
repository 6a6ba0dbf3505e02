import type { BaseModel } from "./base-model.ts";
import { Classifier } from "./classifier.ts";
import { type Corpus, countFeatures, type TrainingExample } from "./corpus.ts";
import { fitOffsets } from "./fit-offsets.ts";
import { accuracyOf, type Evaluation, evaluate, type Outcome } from "./metrics.ts";
import { type Split, splitExamples } from "./split.ts";
import { type TopWords, topWords } from "./top-words.ts";

export const RECIPES = ["tuned", "classic"] as const;
export type Recipe = (typeof RECIPES)[number];

export interface TrainingReport<C extends string> extends TopWords<C> {
  recipe: Recipe;
  sizes: Record<Split, number>;
  alpha: number;
  /** The accuracy of the counts alone on the validation split. Alpha 0 is no smoothing. */
  alphaCurve: { alpha: number; accuracy: number }[];
  test: Evaluation<C>;
}

const ALPHAS = [1000, 100, 10, 1, 0.1, 0.01, 0.001, 0.0001];

export function train<C extends string>(
  examples: TrainingExample<C>[],
  classes: readonly C[],
  recipe: Recipe,
  onProgress?: (done: number) => void,
): { base: BaseModel<C>; report: TrainingReport<C> } {
  const splits = splitExamples(examples);
  const build = ({ features, counts, sentences }: Corpus, alpha: number): BaseModel<C> => ({
    settings: { classes, recipe, sentences, alpha, bayesWeight: 1, temperature: 1, unsureBelow: 0.55 },
    features,
    counts,
    offsets: new Int32Array(counts.length),
  });
  const outcomes = (base: BaseModel<C>, split: Split): Outcome<C>[] => {
    const classifier = new Classifier(base);
    return splits[split].map(({ text, label }) => ({ truth: label, prediction: classifier.predict(text) }));
  };
  const draft = countFeatures(splits.train, classes, recipe);
  const alphaCurve = [...ALPHAS, 0].map((alpha) => ({
    alpha,
    accuracy: accuracyOf(outcomes(build(draft, alpha), "validation")),
  }));
  const { alpha } = alphaCurve
    .slice(0, -1)
    .reduce((best, point) => (point.accuracy > best.accuracy ? point : best), alphaCurve[3]);
  onProgress?.(0.5);
  const learnt = [...splits.train, ...splits.validation];
  const corpus = countFeatures(learnt, classes, recipe);
  const base = build(corpus, alpha);
  if (recipe === "tuned") {
    base.settings.bayesWeight = 0.08;
    base.offsets = fitOffsets(corpus, alpha, 0.08);
  }
  const sizes = { train: splits.train.length, validation: splits.validation.length, test: splits.test.length };
  const report = {
    recipe,
    sizes,
    alpha,
    alphaCurve,
    test: evaluate(classes, outcomes(base, "test")),
    ...topWords(learnt, classes),
  };
  onProgress?.(1);
  return { base, report };
}
