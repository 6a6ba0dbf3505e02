/** The multinomial Naive Bayes formulas, over a table of counts with a row for each feature and a column for each class. */
export class NaiveBayes {
  /** The sum of each class's counts. */
  private readonly totals: number[];
  private readonly vocabulary: number;

  constructor(
    counts: Int32Array,
    private readonly sentences: readonly number[],
    private readonly alpha: number,
  ) {
    const totals = sentences.map(() => 0);
    for (let cell = 0; cell < counts.length; cell++) totals[cell % totals.length] += counts[cell];
    // A class with no examples would otherwise be the best explanation of every rare word.
    this.totals = totals.map((total) => total || Math.max(...totals));
    this.vocabulary = counts.length / sentences.length;
  }

  /** log P(class). A class with no examples counts as half of one, so that votes can still teach it. */
  logPrior(column: number): number {
    const all = this.sentences.reduce((sum, count) => sum + count, 0);
    return Math.log((this.sentences[column] || 0.5) / (all || 1));
  }

  /** log P(feature | class), with Laplace smoothing and one slot for unknown features. */
  logLikelihood(count: number, column: number): number {
    return Math.log((count + this.alpha) / (this.totals[column] + this.alpha * (this.vocabulary + 1)));
  }
}

/** Turns log scores into probabilities that sum to 1, in place. */
export function softmax<Scores extends number[] | Float64Array>(scores: Scores): Scores {
  const top = scores[indexOfLargest(scores)];
  let sum = 0;
  for (let column = 0; column < scores.length; column++) {
    scores[column] = Math.exp(scores[column] - top);
    sum += scores[column];
  }
  for (let column = 0; column < scores.length; column++) scores[column] /= sum;
  return scores;
}

/** Ties go to the first. */
export function indexOfLargest(values: ArrayLike<number>, except = -1): number {
  let best = except === 0 && values.length > 1 ? 1 : 0;
  for (let index = best + 1; index < values.length; index++) {
    if (index !== except && values[index] > values[best]) best = index;
  }
  return best;
}
