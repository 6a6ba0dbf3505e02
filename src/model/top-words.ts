import { sum } from "./arithmetic.ts";
import { countFeatures } from "./corpus.ts";
import type { Example } from "./labels.ts";

export interface TopWords<C extends string> {
  frequentWords: { word: string; count: number }[];
  predictiveWords: Record<C, string[]>;
}

/** Sentences' worth of doubt added to each word, so that a word seen twice does not look like a perfect predictor. */
const DOUBT = 20;

/** The ten most frequent words, and for each class the ten with the highest P(class | word). Stop words are left out. */
export function topWords<C extends string>(examples: Example<C>[], classes: readonly C[]): TopWords<C> {
  const { features, counts } = countFeatures(examples, classes, "classic").base;
  const words = features
    .map((word, row) => {
      const byClass = [...counts.subarray(row * classes.length, (row + 1) * classes.length)];
      return { word, byClass, count: sum(byClass) };
    })
    .filter(({ word }) => word.length > 1);
  const topTen = (scoreOf: (word: (typeof words)[number]) => number): typeof words =>
    words
      .filter((word) => scoreOf(word) > 0)
      .sort((a, b) => scoreOf(b) - scoreOf(a))
      .slice(0, 10);
  const predictive = classes.map((label, column) => [
    label,
    topTen(({ byClass, count }) => byClass[column] / (count + DOUBT)).map(({ word }) => word),
  ]);
  return {
    frequentWords: topTen(({ count }) => count).map(({ word, count }) => ({ word, count })),
    predictiveWords: Object.fromEntries(predictive),
  };
}
