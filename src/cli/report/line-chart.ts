import { percent } from "../../wording.ts";
import { type Html, html } from "./html.ts";

const WIDTH = 480;
const HEIGHT = 270;
const PLOT = { left: 46, right: WIDTH - 22, top: 24, bottom: HEIGHT - 46 };
const STEPS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2];
const MOST_STEPS = 5;

/** `x` runs from 0 at the left to 1 at the right, and `y` is a share. */
interface Point {
  x: number;
  y: number;
}

interface Chart {
  xTitle: string;
  xTicks: { x: number; label: string }[];
  /** `label` is the point's tooltip. A marked point has its value written over it. */
  points: (Point & { label: string; marked?: boolean })[];
  /** A dashed line to compare with. */
  guide?: { from: Point; to: Point };
}

export function lineChart({ xTitle, xTicks, points, guide }: Chart): Html {
  const yTicks = ticksAround([...points, ...(guide ? [guide.from, guide.to] : [])].map(({ y }) => y));
  const [low, high] = [yTicks[0], yTicks[yTicks.length - 1]];
  const across = (x: number): number => Math.round(PLOT.left + x * (PLOT.right - PLOT.left));
  const up = (y: number): number => Math.round(PLOT.bottom - ((y - low) / (high - low)) * (PLOT.bottom - PLOT.top));
  const line = (kind: string, through: Point[]): Html =>
    html`<polyline class="${kind}" points="${through.map(({ x, y }) => `${across(x)},${up(y)} `)}"/>`;

  // Only the smallest step, half a point, needs a decimal.
  const digits = yTicks[1] - low < 0.009 ? 1 : 0;
  const level = (y: number): Point[] => [0, 1].map((x) => ({ x, y }));
  const rules = yTicks.map(
    (y) => html`${line("rule", level(y))}
      <text x="${PLOT.left - 8}" y="${up(y) + 4}" text-anchor="end">${percent(y, digits)}</text>`,
  );
  const dots = points.map(
    ({ x, y, label, marked }) => html`
      <circle cx="${across(x)}" cy="${up(y)}" r="${marked ? 6 : 3.5}"><title>${label}: ${percent(y, 1)}</title></circle>
      ${marked ? html`<text class="value" x="${across(x)}" y="${up(y) - 12}">${percent(y, 1)}</text>` : ""}`,
  );
  const description = points.map(({ y, label }) => `${label}: ${percent(y, 1)}`).join("; ");
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${description}" text-anchor="middle">
    ${rules}
    ${xTicks.map(({ x, label }) => html`<text x="${across(x)}" y="${PLOT.bottom + 20}">${label}</text>`)}
    <text x="${across(0.5)}" y="${HEIGHT - 4}">${xTitle}</text>
    ${guide ? line("guide", [guide.from, guide.to]) : ""}${line("series", points)}${dots}
  </svg>`;
}

/** At least two round shares, evenly spaced, that enclose the values. */
function ticksAround(values: number[]): number[] {
  const [least, most] = [Math.max(0, Math.min(...values) - 0.002), Math.min(1, Math.max(...values) + 0.002)];
  const stepsAt = (size: number): number => Math.ceil(most / size) - Math.floor(least / size);
  const step = STEPS.find((size) => stepsAt(size) <= MOST_STEPS) ?? 0.25;
  return Array.from({ length: stepsAt(step) + 1 }, (_, index) => (Math.floor(least / step) + index) * step);
}
