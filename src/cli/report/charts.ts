import type { Label } from "../../model/labels.ts";
import type { Evaluation } from "../../model/metrics.ts";
import type { TrainingReport } from "../../model/train.ts";
import type { CurvePoint } from "../../service/stats.ts";
import { counted, percent, whole } from "../../wording.ts";
import { type Html, html } from "./html.ts";
import { lineChart } from "./line-chart.ts";

const SHARE_TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1].map((x) => ({ x, label: percent(x) }));

export function calibrationChart({ calibration }: Evaluation<Label>): Html {
  return lineChart({
    xTitle: "Confidence",
    xTicks: SHARE_TICKS,
    points: calibration.bins.map(({ confidence, accuracy, size }) => ({
      x: confidence,
      y: accuracy,
      label: `${counted(size, "answer")} at ${percent(confidence)} confidence`,
    })),
    guide: { from: { x: 0, y: 0 }, to: { x: 1, y: 1 } },
  });
}

export function coverageChart({ coverage }: Evaluation<Label>): Html {
  return lineChart({
    xTitle: "Share of answers kept, most confident first",
    xTicks: SHARE_TICKS,
    points: coverage.map(({ coverage: x, accuracy: y }) => ({ x, y, label: `Top ${percent(x)}`, marked: x === 1 })),
  });
}

export function alphaChart({ alpha: chosen, alphaCurve }: TrainingReport<Label>): Html {
  const points = alphaCurve
    .toSorted((a, b) => a.alpha - b.alpha)
    .map(({ alpha, accuracy }, index) => ({
      x: index / (alphaCurve.length - 1),
      y: accuracy,
      label: alpha === 0 ? "none" : String(alpha),
      marked: alpha === chosen,
    }));
  return lineChart({ xTitle: "Alpha", xTicks: points, points });
}

export function learningChart(curve: CurvePoint[]): Html {
  const last = curve[curve.length - 1];
  if (last.lessons === 0) return html`<p class="empty">The curve starts with the first vote.</p>`;
  const points = curve.map(({ lessons, accuracy }) => ({
    x: lessons / last.lessons,
    y: accuracy,
    label: whole(lessons),
    marked: lessons === last.lessons,
  }));
  const y = curve[0].accuracy;
  return lineChart({
    xTitle: "Sentences learnt",
    xTicks: points,
    points,
    guide: { from: { x: 0, y }, to: { x: 1, y } },
  });
}
