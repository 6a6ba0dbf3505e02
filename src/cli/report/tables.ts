import { LABELS, type Label } from "../../model/labels.ts";
import type { Evaluation, Scores } from "../../model/metrics.ts";
import type { TrainingReport } from "../../model/train.ts";
import { percent, whole } from "../../wording.ts";
import { type Html, html } from "./html.ts";

const headings = (names: readonly string[]): Html =>
  html`<thead><tr><td></td>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>`;

export function scoresTable({ classes, macro, weighted, size }: Evaluation<Label>): Html {
  const row = (name: string, { precision, recall, f1 }: Scores, support: number): Html => html`<tr>
    <th scope="row">${name}</th><td>${percent(precision, 1)}</td><td>${percent(recall, 1)}</td>
    <td><span class="bar" style="--share: ${percent(f1, 1)}"></span>${percent(f1, 1)}</td><td>${whole(support)}</td></tr>`;
  return html`<table class="scores">${headings(["Precision", "Recall", "F1", "Support"])}
    <tbody>${classes.map((scores) => row(scores.label, scores, scores.support))}</tbody>
    <tfoot>${row("Macro average", macro, size)}${row("Weighted average", weighted, size)}</tfoot></table>`;
}

export function confusionHeatMap({ classes, confusion }: Evaluation<Label>): Html {
  const rows = classes.map(({ label, support }, truth) => {
    const cells = confusion[truth].map((count, predicted) => {
      const share = count / Math.max(1, support);
      // The square root keeps the small shares, which are the mistakes, visible beside the diagonal.
      const heat = Math.sqrt(share);
      return html`<td class="${heat > 0.7 ? "hot" : ""}" style="--heat: ${percent(heat)}"
        title="${percent(share, 1)} of ${label} was called ${classes[predicted].label}">${whole(count)}</td>`;
    });
    return html`<tr><th scope="row">${label}</th>${cells}</tr>`;
  });
  return html`<table class="heat-map">${headings(classes.map(({ label }) => label))}<tbody>${rows}</tbody></table>`;
}

export function topWordsList({ frequentWords, predictiveWords }: TrainingReport<Label>): Html {
  const entry = (name: string, words: (Html | string)[]): Html =>
    html`<dt>${name}</dt><dd>${words.map((word) => html`<span>${word}</span> `)}</dd>`;
  const frequent = frequentWords.map(({ word, count }) => html`${word} <small>${whole(count)}</small>`);
  return html`<dl class="words">
    ${LABELS.map((label) => entry(label, predictiveWords[label]))}${entry("Most frequent", frequent)}</dl>`;
}
