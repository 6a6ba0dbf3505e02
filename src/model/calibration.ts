import { indexOfLargest, softmax, sum } from "./arithmetic.ts";
import { isRight, mostConfidentFirst, type Outcome } from "./metrics.ts";

/** With fewer validation sentences than this, any choice made on them would be noise. */
const LEAST_OUTCOMES = 100;
const TEMPERATURES = Array.from({ length: 41 }, (_, step) => 2 ** (step / 10 - 2));
const EVEN_ODDS = 0.5;
const USUAL_UNSURE_BELOW = 0.6;

/** The temperature under which the true classes of these outcomes are most likely. */
export function chooseTemperature<C extends string>(classes: readonly C[], outcomes: Outcome<C>[]): number {
  if (outcomes.length < LEAST_OUTCOMES) return 1;
  const answers = outcomes.map(({ truth, prediction }) => ({
    column: classes.indexOf(truth),
    scores: prediction.probabilities.map(Math.log),
  }));
  const logLikelihoods = TEMPERATURES.map((temperature) =>
    sum(answers.map(({ column, scores }) => Math.log(softmax(scores.map((score) => score / temperature))[column]))),
  );
  return TEMPERATURES[indexOfLargest(logLikelihoods)];
}

/** The highest confidence below which answers, taken together, are wrong at least as often as right. */
export function chooseUnsureBelow(outcomes: Outcome<string>[]): number {
  if (outcomes.length < LEAST_OUTCOMES) return USUAL_UNSURE_BELOW;
  let threshold = EVEN_ODDS;
  let lead = 0;
  for (const outcome of mostConfidentFirst(outcomes).reverse()) {
    if (lead <= 0) threshold = Math.max(threshold, outcome.prediction.confidence);
    lead += isRight(outcome) ? 1 : -1;
  }
  return threshold;
}
