import type { DataVisualizationBlock } from "@slack/types";
import type { CurvePoint, Stats } from "../../service/stats.ts";
import type { Message } from "./blocks.ts";

export function charts({ heldOut }: Stats, curve: CurvePoint[]): Message {
  const f1 = heldOut.classes.map(({ label, f1: share }) => ({ label, share }));
  const accuracy = curve.map(({ lessons, accuracy: share }) => ({ label: String(lessons), share }));
  const blocks = [chart("bar", "F1 by class", "Class", "F1", f1)];
  if (curve.length > 1)
    blocks.push(chart("line", "Accuracy as votes accumulate", "Sentences taught", "Accuracy", accuracy));
  return { text: blocks.map(({ title }) => title).join("; "), blocks };
}

function chart(
  type: "bar" | "line",
  title: string,
  across: string,
  measure: string,
  shares: { label: string; share: number }[],
): DataVisualizationBlock {
  const data = shares.map(({ label, share }) => ({ label, value: Math.round(1000 * share) / 10 }));
  const axis_config = { categories: data.map(({ label }) => label), x_label: across, y_label: `${measure} (%)` };
  return { type: "data_visualization", title, chart: { type, series: [{ name: measure, data }], axis_config } };
}
