export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Ties go to the first. */
export function indexOfLargest(values: ArrayLike<number>, except = -1): number {
  let best = except === 0 && values.length > 1 ? 1 : 0;
  for (let index = best + 1; index < values.length; index++) {
    if (index !== except && values[index] > values[best]) best = index;
  }
  return best;
}

/** Turns log scores into probabilities that sum to 1, in place. */
export function softmax(scores: number[]): number[] {
  const top = scores[indexOfLargest(scores)];
  let total = 0;
  for (let index = 0; index < scores.length; index++) {
    scores[index] = Math.exp(scores[index] - top);
    total += scores[index];
  }
  for (let index = 0; index < scores.length; index++) scores[index] /= total;
  return scores;
}
