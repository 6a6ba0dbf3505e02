import { OFFSET_UNIT } from "./base-model.ts";
import type { Corpus } from "./corpus.ts";
import { NaiveBayes, softmax } from "./naive-bayes.ts";

export function fitOffsets(corpus: Corpus, alpha: number, bayesWeight: number): Int32Array {
  const width = corpus.sentences.length;
  const bayes = new NaiveBayes(corpus.counts, corpus.sentences, alpha);
  const offsets = new Float64Array(corpus.counts.length);
  const squares = new Float64Array(corpus.counts.length).fill(0.5);
  const margins = corpus.examples.map(({ column: truth, features }) =>
    corpus.sentences.map(
      (_, column) =>
        bayesWeight *
          features.reduce(
            (total, row) =>
              total + bayes.logLikelihood(corpus.counts[row * width + column] - Number(column === truth), column),
            0,
          ) +
        bayesWeight * bayes.logPrior(column),
    ),
  );
  for (let pass = 0; pass < 3; pass++) {
    corpus.examples.forEach(({ column: truth, features }, example) => {
      const errors = [...margins[example]];
      for (const row of features)
        for (let column = 0; column < width; column++) errors[column] += offsets[row * width + column];
      softmax(errors)[truth]--;
      for (const row of features) {
        for (let column = 0; column < width; column++) {
          squares[row * width + column] += errors[column] ** 2;
          offsets[row * width + column] -= (0.06 * errors[column]) / Math.sqrt(squares[row * width + column]);
        }
      }
    });
  }
  return Int32Array.from(offsets, (offset) => Math.round(offset / OFFSET_UNIT));
}
