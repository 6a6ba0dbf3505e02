import { sum } from "./arithmetic.ts";
import { type BaseModel, OFFSET_UNIT } from "./base-model.ts";
import type { FeatureReader } from "./feature-reader.ts";
import { hashOf } from "./hash.ts";
import { HashIndex, UNKNOWN } from "./hash-index.ts";
import { NaiveBayes } from "./naive-bayes.ts";

/** A base made ready for scoring: what each feature adds to each class's log score. */
export class BaseWeights {
  readonly priors: Float64Array;
  /** The number of training sentences. */
  readonly sentences: number;
  private readonly index: HashIndex;
  private readonly weights: Float64Array;
  private readonly counts: Int32Array;
  private readonly totals: Int32Array;

  constructor(base: BaseModel<string>) {
    const { features, counts, offsets } = base;
    const { classes, classSizes, recipe, bayesWeight, temperature } = base.settings;
    const bayes = new NaiveBayes(base);
    const weigh = (logProbability: number, offset = 0): number =>
      (bayesWeight * logProbability + offset * OFFSET_UNIT) / temperature;

    this.priors = Float64Array.from(classes, (_, column) => weigh(bayes.logPrior(column)));
    this.sentences = sum(classSizes);
    this.counts = counts;
    this.index = new HashIndex(features.length);
    this.totals = new Int32Array(features.length + 1);
    this.weights = new Float64Array((features.length + 1) * classes.length);
    // The first row is that of unknown features, which only the classic recipe weighs.
    if (recipe === "classic") this.weights.set(classes.map((_, column) => weigh(bayes.logLikelihood(0, column))));
    for (let feature = 0, cell = 0; feature < features.length; feature++) {
      const row = this.index.add(hashOf(features[feature]));
      for (let column = 0; column < classes.length; column++, cell++) {
        this.weights[row * classes.length + column] = weigh(bayes.logLikelihood(counts[cell], column), offsets[cell]);
        this.totals[row] += counts[cell];
      }
    }
  }

  /** Adds what the sentence's features from `first` up to `end` say. */
  addTo(scores: Float64Array, { hashes, scale }: FeatureReader, first: number, end: number): void {
    const { index, weights } = this;
    for (let feature = first; feature < end; feature++) {
      const row = index.rowOf(hashes[feature]) * scores.length;
      for (let column = 0; column < scores.length; column++) scores[column] += scale * weights[row + column];
    }
  }

  /** How often training met the feature. */
  timesSeen(hash: number): number {
    return this.totals[this.index.rowOf(hash)];
  }

  timesSeenIn(column: number, hash: number): number {
    const row = this.index.rowOf(hash);
    return row === UNKNOWN ? 0 : this.counts[(row - 1) * this.priors.length + column];
  }
}
