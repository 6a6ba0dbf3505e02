import { sum } from "./arithmetic.ts";
import type { BaseModel } from "./base-model.ts";

/** The formulas of multinomial Naive Bayes. A class is named by its column in the table of counts. */
export class NaiveBayes {
  private readonly alpha: number;
  private readonly classSizes: number[];
  /** For each class, its total count + alpha x (vocabulary + 1). The extra slot is for unknown features. */
  private readonly denominators: number[];

  constructor({ settings: { alpha, classSizes }, features, counts }: BaseModel<string>) {
    const totals = classSizes.map(() => 0);
    for (let cell = 0; cell < counts.length; cell++) totals[cell % totals.length] += counts[cell];
    this.alpha = alpha;
    this.classSizes = classSizes;
    // With a total of 0, a class that has no examples would be the best explanation of every rare word.
    this.denominators = totals.map((total) => (total || Math.max(...totals)) + alpha * (features.length + 1));
  }

  /** log P(class). A class with no examples counts as half of one, so that votes can still teach it. */
  logPrior(column: number): number {
    return Math.log((this.classSizes[column] || 0.5) / (sum(this.classSizes) || 1));
  }

  /** log P(feature | class), with Laplace smoothing. */
  logLikelihood(count: number, column: number): number {
    return Math.log((count + this.alpha) / this.denominators[column]);
  }
}
