import { LABELS, type Label } from "../../model/labels.ts";
import type { TrainingReport } from "../../model/train.ts";
import { percent, whole } from "../../wording.ts";
import { accuracySentence, confidenceSentence } from "../stats-sentences.ts";
import { confusionSection, scoresSection } from "./evaluation.ts";
import { bold, coloured, dim, hanging, prose, section, table } from "./layout.ts";

export function trainingView(report: TrainingReport<Label>): string {
  const { recipe, sizes, test } = report;
  const summary = [
    `Sentences: ${whole(sizes.train)} to train, ${whole(sizes.validation)} to validate, ${whole(sizes.test)} to test.`,
    accuracySentence(test, "the test split"),
    confidenceSentence(test),
  ];
  return [
    ...section(`Trained with the ${recipe} recipe`, prose(summary)),
    ...scoresSection(test),
    ...confusionSection(test),
    ...trainingSections(report),
  ].join("\n\n");
}

/** What was found while the base was trained: the alpha curve and the top words. */
export function trainingSections({
  alpha,
  alphaCurve,
  frequentWords,
  predictiveWords,
}: TrainingReport<Label>): string[] {
  const curve = alphaCurve.map((point) => [
    point.alpha === 0 ? "No smoothing" : String(point.alpha),
    percent(point.accuracy, 2),
    point.alpha === alpha ? bold("chosen") : "",
  ]);
  const frequent = frequentWords.map(({ word, count }) => `${word} ${dim(`(${whole(count)})`)}`).join(", ");
  const predictive = LABELS.flatMap((label) =>
    hanging(coloured(label, label.padEnd(16)), predictiveWords[label].join(", ")),
  );
  return [
    ...section("Smoothing, on the validation split", table(["Alpha", "Accuracy", ""], curve)),
    ...section("Most frequent words", hanging("", frequent)),
    ...section("Words that most predict each class", predictive),
  ];
}
