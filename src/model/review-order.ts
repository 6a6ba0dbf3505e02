import type { Prediction } from "./classifier.ts";

/** The sentences whose labels would teach the most. */
export function chooseForReview<T extends { text: string; prediction: Prediction<string>; disputed: boolean }>(
  candidates: T[],
  count: number,
): T[] {
  return candidates
    .toSorted((a, b) => Number(b.disputed) - Number(a.disputed) || a.prediction.confidence - b.prediction.confidence)
    .slice(0, count);
}
