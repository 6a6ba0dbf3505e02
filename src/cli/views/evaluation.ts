import type { Label } from "../../model/labels.ts";
import type { Evaluation, Scores } from "../../model/metrics.ts";
import { percent, whole } from "../../wording.ts";
import { bold, coloured, dim, section, table } from "./layout.ts";

export function scoresSection({ classes, macro, weighted, size }: Evaluation<Label>): string[] {
  const row = (name: string, { precision, recall, f1 }: Scores, support: number): string[] => [
    name,
    ...[precision, recall, f1].map((score) => percent(score, 1)),
    whole(support),
  ];
  const rows = [
    ...classes.map((scores) => row(coloured(scores.label), scores, scores.support)),
    row("Macro average", macro, size),
    row("Weighted average", weighted, size),
  ];
  return section("By class", table(["", "Precision", "Recall", "F1", "Support"], rows));
}

export function confusionSection({ classes, confusion }: Evaluation<Label>): string[] {
  const cell = (count: number, isRight: boolean): string => {
    if (isRight) return bold(whole(count));
    return count === 0 ? dim("0") : whole(count);
  };
  const rows = classes.map(({ label }, truth) => [
    coloured(label),
    ...confusion[truth].map((count, predicted) => cell(count, predicted === truth)),
  ]);
  const header = ["", ...classes.map(({ label }) => (label.length > 9 ? `${label.slice(0, 6)}.` : label))];
  return section("Confusion (a row is the true class, a column the predicted one)", table(header, rows));
}
