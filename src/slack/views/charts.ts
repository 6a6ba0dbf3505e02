import type { DataVisualizationBlock } from "@slack/types";
import type { CurvePoint, Stats } from "../../service/stats.ts";
import type { Message } from "./blocks.ts";

interface Chart {
  type: "bar" | "line";
  title: string;
  across: string;
  categories: string[];
  /** A share from 0 to 1 for each category, by the name of the series. */
  shares: Record<string, number[]>;
}

export function charts({ heldOut }: Stats, curve: CurvePoint[]): Message {
  const f1 = chart({
    type: "bar",
    title: "F1 by class",
    across: "Class",
    categories: heldOut.classes.map(({ label }) => label),
    shares: { F1: heldOut.classes.map(({ f1 }) => f1) },
  });
  const [low, high] = heldOut.interval;
  const accuracy = chart({
    type: "line",
    title: "Accuracy as votes accumulate",
    across: "Sentences taught",
    categories: curve.map(({ lessons }) => String(lessons)),
    // Without the interval, the axis would shrink until one sentence looked like a collapse.
    shares: {
      Accuracy: curve.map(({ accuracy }) => accuracy),
      "95% interval, low": curve.map(() => low),
      "95% interval, high": curve.map(() => high),
    },
  });
  const blocks = curve.length > 1 ? [f1, accuracy] : [f1];
  return { text: blocks.map(({ title }) => title).join("; "), blocks };
}

function chart({ type, title, across, categories, shares }: Chart): DataVisualizationBlock {
  const series = Object.entries(shares).map(([name, values]) => ({
    name,
    data: values.map((share, at) => ({ label: categories[at], value: Math.round(1000 * share) / 10 })),
  }));
  const axis_config = { categories, x_label: across, y_label: "%" };
  return { type: "data_visualization", title, chart: { type, series, axis_config } };
}
