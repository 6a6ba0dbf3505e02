import { softmax } from "./arithmetic.ts";
import { type BaseModel, OFFSET_UNIT } from "./base-model.ts";
import type { CountedSentence } from "./corpus.ts";
import { NaiveBayes } from "./naive-bayes.ts";
import { shuffled } from "./shuffle.ts";

// Chosen by five-fold cross-validation on the Ford training and validation splits: see bench/accuracy.ts.
const BAYES_WEIGHT = 0.035;
const STEP = 0.026;
const DAMPING = 0.05;
/** The right class is asked to win by this much, which helps accuracy. Calibration undoes the overconfidence. */
const MARGIN = 1;
/** A small table takes more passes to get as many steps. */
const PASSES = { least: 3, most: 50, steps: 60_000 };

/**
 * Naive Bayes takes features to be independent, and so counts "years", "years of" and "of experience" three times over.
 * This scales its scores down and fits an offset for each feature and class that corrects them, by AdaGrad on log loss.
 */
export function fitOffsets<C extends string>(base: BaseModel<C>, sentences: CountedSentence[]): BaseModel<C> {
  const bayes = new NaiveBayes(base);
  const examples = sentences.map((sentence) => ({ sentence, start: scoresWithoutItself(sentence, base, bayes) }));
  const offsets = new Float64Array(base.counts.length);
  const squaredGradients = new Float64Array(base.counts.length).fill(DAMPING);
  const passes = Math.min(PASSES.most, Math.max(PASSES.least, PASSES.steps / sentences.length));

  for (let pass = 0; pass < passes; pass++) {
    for (const { sentence, start } of shuffled(examples, pass)) {
      const { rows, scale } = sentence;
      const scores = [...start];
      for (const row of rows) {
        for (let column = 0; column < scores.length; column++) scores[column] += scale * offsets[row + column];
      }
      scores[sentence.column] -= MARGIN;
      const errors = softmax(scores);
      errors[sentence.column] -= 1;
      for (const row of rows) {
        for (let column = 0; column < errors.length; column++) {
          const gradient = scale * errors[column];
          squaredGradients[row + column] += gradient * gradient;
          offsets[row + column] -= (STEP * gradient) / Math.sqrt(squaredGradients[row + column]);
        }
      }
    }
  }
  return {
    ...base,
    settings: { ...base.settings, bayesWeight: BAYES_WEIGHT },
    offsets: Int32Array.from(offsets, (offset) => Math.round(offset / OFFSET_UNIT)),
  };
}

/** With its own counts left in, Naive Bayes would look far better on a training sentence than on a new one. */
function scoresWithoutItself(sentence: CountedSentence, base: BaseModel<string>, bayes: NaiveBayes): number[] {
  return base.settings.classes.map((_, column) => {
    const own = column === sentence.column ? 1 : 0;
    let likelihood = 0;
    for (const row of sentence.rows) likelihood += bayes.logLikelihood(base.counts[row + column] - own, column);
    return BAYES_WEIGHT * (bayes.logPrior(column) + sentence.scale * likelihood);
  });
}
