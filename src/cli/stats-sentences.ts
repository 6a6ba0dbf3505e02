// The sentences that the terminal and the HTML report both say.
import type { Label } from "../model/labels.ts";
import type { Evaluation } from "../model/metrics.ts";
import type { Stats } from "../service/stats.ts";
import { counted, percent, points, whole } from "../wording.ts";

export function accuracySentence({ accuracy, size, interval }: Evaluation<Label>, name: string): string {
  const range = `95% interval ${percent(interval[0], 1)} to ${percent(interval[1], 1)}`;
  return `Accuracy is ${percent(accuracy, 1)} on ${name} (${counted(size, "sentence")}; ${range}).`;
}

export function confidenceSentence({ sure, calibration }: Evaluation<Label>): string {
  const error = `Expected calibration error is ${calibration.error.toFixed(3)}.`;
  if (sure.coverage === 0) return `The model is unsure of every answer. ${error}`;
  return `The model is sure of ${percent(sure.coverage)} of its answers, and ${percent(sure.accuracy, 1)} of those are right. ${error}`;
}

export function baseSentence({ name, isStarter, report }: Stats["base"]): string {
  const { recipe, test } = report;
  if (!isStarter) return `The base was ${name}, with the ${recipe} recipe.`;
  return `The base is the starter, which scored ${percent(test.accuracy, 1)} on the Ford test split (${counted(test.size, "sentence")}).`;
}

export function feedbackSentences({ heldOut, base, feedback }: Stats): string[] {
  const { votes, people, sentences, lessons, disputed, modelWasRight } = feedback;
  if (votes === 0) return ["No votes yet: react to a card in Slack, or import a table of corrections."];
  return [
    `${counted(votes, "vote")} from ${counted(people, "person", "people")} on ${counted(sentences, "sentence")}: ${whole(lessons)} learnt, ${whole(disputed)} disputed.`,
    `Held-out accuracy is ${percent(heldOut.accuracy, 1)} with them and ${percent(base.accuracy, 1)} without: ${points(heldOut.accuracy - base.accuracy)}.`,
    `The model was right before ${percent(modelWasRight / votes)} of the votes. People mostly react to mistakes, so that is not its accuracy.`,
  ];
}
