import { sum } from "./arithmetic.ts";
import { type BaseModel, OFFSET_UNIT } from "./base-model.ts";
import type { FeatureReader } from "./feature-reader.ts";
import { hashOf } from "./hash.ts";
import { HashIndex, UNKNOWN } from "./hash-index.ts";
import { NaiveBayes } from "./naive-bayes.ts";

/** A base made ready for scoring: what each feature adds to each class's log score. */
export class BaseWeights {
  readonly priors: readonly number[];
  /** The number of training sentences. */
  readonly sentences: number;
  /** How many times too large its scores are: the classic recipe is not calibrated. */
  readonly overconfidence: number;
  private readonly index: HashIndex;
  private readonly weights: Float32Array | Float64Array;
  private readonly counts: Int32Array;
  private readonly totals: Int32Array;
  /** Where the weights of the sentence in hand start. */
  private rows = new Int32Array(0);

  constructor(base: BaseModel<string>) {
    const { features, counts, offsets } = base;
    const { classes, classSizes, recipe, bayesWeight, temperature } = base.settings;
    const bayes = new NaiveBayes(base);
    const weigh = (logProbability: number, offset = 0): number =>
      (bayesWeight * logProbability + offset * OFFSET_UNIT) / temperature;

    this.priors = classes.map((_, column) => weigh(bayes.logPrior(column)));
    this.sentences = sum(classSizes);
    this.overconfidence = recipe === "classic" ? 2 : 1;
    this.counts = counts;
    this.index = new HashIndex(features.length);
    this.totals = new Int32Array(features.length + 1);
    // Single precision is faster, but the classic recipe promises the textbook's figures. `addTo` reads two cells over.
    const cells = (features.length + 1) * classes.length + 2;
    this.weights = recipe === "classic" ? new Float64Array(cells) : new Float32Array(cells);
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
  addTo(scores: number[], { hashes, scale }: FeatureReader, first: number, end: number): void {
    if (this.rows.length < end) this.rows = new Int32Array(2 * end);
    const { index, weights, rows } = this;
    const width = scores.length;
    for (let feature = first; feature < end; feature++) rows[feature] = index.rowOf(hashes[feature]) * width;
    // Three classes at a time, summed in local variables, is much faster than the plain double loop.
    for (let column = 0; column < width; column += 3) {
      let a = 0;
      let b = 0;
      let c = 0;
      for (let feature = first; feature < end; feature++) {
        const cell = rows[feature] + column;
        a += weights[cell];
        b += weights[cell + 1];
        c += weights[cell + 2];
      }
      scores[column] += scale * a;
      if (column + 1 < width) scores[column + 1] += scale * b;
      if (column + 2 < width) scores[column + 2] += scale * c;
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
