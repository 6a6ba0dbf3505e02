import type { CurvePoint, Stats } from "../../service/stats.ts";
import { percent, points, whole } from "../../wording.ts";
import { accuracySentence, baseSentence, confidenceSentence, feedbackSentences } from "../stats-sentences.ts";
import { alphaChart, calibrationChart, coverageChart, learningChart } from "./charts.ts";
import { type Html, html } from "./html.ts";
import { STYLE } from "./style.ts";
import { confusionHeatMap, scoresTable, topWordsList } from "./tables.ts";

/** One page that needs no script, font or network. */
export function reportPage(stats: Stats, curve: CurvePoint[]): string {
  const { heldOut, base, feedback } = stats;
  const today = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
  const headlines = [
    headline("Held-out accuracy", percent(heldOut.accuracy, 1)),
    headline("Macro F1", percent(heldOut.macro.f1, 1)),
    headline("Standing votes", whole(feedback.votes)),
    headline("Effect of votes", points(heldOut.accuracy - base.accuracy)),
  ];
  const panels = [
    panel(
      "By class",
      "Precision is how often an answer is right, and recall how much of a class is found.",
      scoresTable(heldOut),
    ),
    panel(
      "Confusion",
      "A row is the true class, and a column the predicted one. Shading is by share of the row.",
      confusionHeatMap(heldOut),
    ),
    panel(
      "Calibration",
      "How often answers of each confidence are right. On the dashed line, confidence means what it says.",
      calibrationChart(heldOut),
    ),
    panel("Accuracy against coverage", confidenceSentence(heldOut), coverageChart(heldOut)),
    panel("Learning curve", feedbackSentences(stats).join(" "), learningChart(curve)),
    panel(
      "Smoothing",
      `Accuracy on the validation split at each alpha. The base uses ${base.report.alpha}.`,
      alphaChart(base.report),
    ),
    panel(
      "Top words",
      "The words that most predict each class in the base's training data.",
      topWordsList(base.report),
    ),
  ];
  return html`<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>jobsift model report</title>
<style>${STYLE}</style>
<header>
  <p class="eyebrow">jobsift · ${today}</p>
  <h1>Model report</h1>
  <p>${accuracySentence(heldOut, heldOut.name)} ${baseSentence(base)}</p>
  <dl class="headlines">${headlines}</dl>
</header>
<main>${panels}</main>
</html>`.markup;
}

function headline(name: string, value: string): Html {
  return html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
}

function panel(title: string, caption: string, figure: Html): Html {
  return html`<section><h2>${title}</h2><p>${caption}</p><div class="figure">${figure}</div></section>\n`;
}
