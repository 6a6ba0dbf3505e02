import { sum } from "./arithmetic.ts";
import { type BaseModel, OFFSET_UNIT } from "./base-model.ts";
import { hashOf } from "./hash.ts";
import { HashIndex } from "./hash-index.ts";
import { NaiveBayes } from "./naive-bayes.ts";

export type Weights = Float32Array | Float64Array;

/** A base made ready for scoring: what each feature adds to each class's log score. */
export class BaseWeights {
  readonly priors: readonly number[];
  /** The number of training sentences. */
  readonly sentences: number;
  /** How many times too large its scores are: the classic recipe is not calibrated. */
  readonly overconfidence: number;
  readonly index: HashIndex;
  /** A row for each feature in `index`, and a column for each class. */
  readonly weights: Weights;
  private readonly counts: Int32Array;
  private readonly totals: Int32Array;

  constructor(base: BaseModel<string>) {
    const { features, counts, offsets } = base;
    const { classes, classSizes, recipe, bayesWeight, temperature } = base.settings;
    const bayes = new NaiveBayes(base);
    const weigh = (logProbability: number, offset = 0): number =>
      (bayesWeight * logProbability + offset * OFFSET_UNIT) / temperature;

    this.priors = Array.from(classes, (_, column) => weigh(bayes.logPrior(column)));
    this.sentences = sum(classSizes);
    this.overconfidence = recipe === "classic" ? 2 : 1;
    this.index = new HashIndex(features.length);
    this.totals = new Int32Array(features.length + 1);
    // Single precision is faster, but the classic recipe promises the textbook's figures.
    const cells = (features.length + 1) * classes.length;
    this.weights = recipe === "classic" ? new Float64Array(cells) : new Float32Array(cells);
    this.counts = new Int32Array(cells);
    // The first row is that of unknown features, which only the classic recipe weighs.
    if (recipe === "classic") this.weights.set(classes.map((_, column) => weigh(bayes.logLikelihood(0, column))));
    for (const feature of commonestFirst(base)) {
      const row = this.index.add(hashOf(features[feature]));
      for (let column = 0, cell = feature * classes.length; column < classes.length; column++, cell++) {
        this.weights[row * classes.length + column] = weigh(bayes.logLikelihood(counts[cell], column), offsets[cell]);
        this.counts[row * classes.length + column] = counts[cell];
        this.totals[row] += counts[cell];
      }
    }
  }

  /** A zero for each class. V8 stores a copy of the priors as it does any scores, and so compiles one kind of loop. */
  zeros(): number[] {
    return this.priors.slice().fill(0);
  }

  /** How often training met the feature. */
  timesSeen(hash: number): number {
    return this.totals[this.index.rowOf(hash)];
  }

  timesSeenIn(column: number, hash: number): number {
    return this.counts[this.index.rowOf(hash) * this.priors.length + column];
  }
}

/** In this order, common features get the first slot that they try, and their rows share the processor's cache. */
function commonestFirst({ features, counts, settings }: BaseModel<string>): number[] {
  const totals = new Int32Array(features.length);
  for (let cell = 0; cell < counts.length; cell++) totals[Math.floor(cell / settings.classes.length)] += counts[cell];
  return [...features.keys()].sort((a, b) => totals[b] - totals[a]);
}
