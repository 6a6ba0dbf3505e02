import type { KnownBlock } from "@slack/types";
import type { Leaning } from "../../model/classifier.ts";
import { LABELS, type VoteLabel } from "../../model/labels.ts";
import type { Scores } from "../../model/metrics.ts";
import type { Stats } from "../../service/stats.ts";
import { counted, percent, points } from "../../wording.ts";
import {
  escapeText,
  footnote,
  header,
  type Message,
  monospace,
  plainFootnote,
  plainSection,
  section,
} from "./blocks.ts";
import { describeLeaning } from "./card.ts";

const HELP = [
  "`/nb-stats`  accuracy on held-out sentences, scores by class, and votes",
  "`/nb-stats words`  the most frequent and the most telling words",
  "`/nb-stats confusion`  which classes I mix up",
  "`/nb-stats alpha`  how the smoothing was chosen",
].join("\n");

const SCORES_KEY =
  "Precision: how often I am right when I name a class. Recall: how much of a class I find. F1 balances the two.";

export const REPORTS = { summary, words, confusion, alpha } satisfies Record<string, (stats: Stats) => Message>;
export type ReportName = keyof typeof REPORTS;

export function statsHelp(unknown?: string): Message {
  const apology = unknown ? [plainSection(`I have no report called “${unknown}”. These are the ones I have:`)] : [];
  return { text: "The /nb-stats reports", blocks: [...apology, section(HELP)] };
}

export function accuracySummary({ heldOut, base, feedback }: Stats): KnownBlock[] {
  const [low, high] = heldOut.interval;
  const change =
    feedback.lessons === 0
      ? "No votes have taught me yet."
      : `Before your team's votes: ${percent(base.accuracy, 1)} (${points(heldOut.accuracy - base.accuracy)}).`;
  const { accuracy, size } = base.report.test;
  const recorded = ` The starter scored ${percent(accuracy, 1)} on ${counted(size, "Ford test sentence")}, which are like those it learnt from.`;
  return [
    section(`*${percent(heldOut.accuracy, 1)} right* on ${counted(heldOut.size, "held-out sentence")}. ${change}`),
    plainFootnote(
      `95% interval ${percent(low, 1)} to ${percent(high, 1)}, on ${heldOut.name}.${base.isStarter ? recorded : ""}`,
    ),
  ];
}

export function taughtSection(leanings: Leaning<VoteLabel>[]): KnownBlock {
  const lines = leanings.map((leaning) => `• ${describeLeaning(leaning)} (${counted(leaning.lessons, "sentence")})`);
  return plainSection(
    lines.join("\n") ||
      "No word has moved yet in the postings you can see. A few votes that agree are enough to move one.",
  );
}

function summary(stats: Stats): Message {
  const { heldOut, feedback } = stats;
  const row = (name: string, { precision, recall, f1 }: Scores, size: number): string[] => [
    name,
    ...[precision, recall, f1].map((score) => (100 * score).toFixed(0)),
    String(size),
  ];
  const scores = table([
    ["%", "Prec", "Rec", "F1", "n"],
    ...heldOut.classes.map((scored) => row(scored.label, scored, scored.support)),
    row("Macro", heldOut.macro, heldOut.size),
    row("Weighted", heldOut.weighted, heldOut.size),
  ]);
  const { coverage, accuracy } = heldOut.sure;
  return {
    text: `${percent(heldOut.accuracy, 1)} right on ${escapeText(heldOut.name)}`,
    blocks: [
      header("How I'm doing"),
      ...accuracySummary(stats),
      scores,
      footnote(SCORES_KEY),
      footnote(`I am sure of ${percent(coverage)} of these sentences, and right on ${percent(accuracy, 1)} of those.`),
      ...votesSummary(feedback),
      footnote("More: `/nb-stats words`, `confusion`, `alpha` or `help`"),
    ],
  };
}

function votesSummary({ votes, people, sentences, disputed, modelWasRight }: Stats["feedback"]): KnownBlock[] {
  if (votes === 0) return [section("*No votes yet.* React to one of my cards to teach me.")];
  return [
    section(
      `*${counted(votes, "vote")}* from ${counted(people, "person", "people")} on ${counted(sentences, "sentence")}: ` +
        `${counted(votes - modelWasRight, "correction")}, ${counted(modelWasRight, "confirmation")}, ${disputed} disputed.`,
    ),
    footnote(
      `I was right before ${percent(modelWasRight / votes)} of the votes. People mostly react to mistakes, so that is not my accuracy.`,
    ),
  ];
}

function words({ base: { report } }: Stats): Message {
  const list = (title: string, items: string[]): KnownBlock[] =>
    items.length > 0 ? [plainSection(`${title}: ${items.join(", ")}`)] : [];
  return {
    text: "The most frequent and the most telling words",
    blocks: [
      header("Most frequent words"),
      ...list(
        "In all classes",
        report.frequentWords.map(({ word }) => word),
      ),
      header("Words that most predict each class"),
      ...LABELS.flatMap((label) => list(label, report.predictiveWords[label])),
    ],
  };
}

const SHORT_NAMES = ["Edu", "Exp", "Req", "Res", "Skl", "Sof"];

function confusion({ heldOut }: Stats): Message {
  const mistakes = LABELS.flatMap((truth, row) =>
    LABELS.map((said, column) => ({ truth, said, count: heldOut.confusion[row][column] })),
  ).filter(({ truth, said, count }) => truth !== said && count > 0);
  const commonest = mistakes
    .sort((a, b) => b.count - a.count)
    .slice(0, 3)
    .map(({ truth, said, count }) => `• ${truth} taken for ${said}: ${counted(count, "time")}`);
  return {
    text: "Which classes I mix up",
    blocks: [
      header("Which classes I mix up"),
      section(commonest.join("\n") || "None, on these sentences."),
      table([
        ["", ...SHORT_NAMES],
        ...heldOut.confusion.map((counts, row) => [SHORT_NAMES[row], ...counts.map(String)]),
      ]),
      plainFootnote(
        `Rows are the true class and columns my answer, on ${heldOut.name}. In order: ${LABELS.join(", ")}.`,
      ),
    ],
  };
}

function alpha({ base: { report } }: Stats): Message {
  const rows = report.alphaCurve.map((point) => [
    point.alpha === 0 ? "no smoothing" : String(point.alpha),
    percent(point.accuracy, 1),
    point.alpha === report.alpha ? "chosen" : "",
  ]);
  return {
    text: `Smoothing: alpha is ${report.alpha}`,
    blocks: [
      header(`Smoothing: alpha is ${report.alpha}`),
      table([["Alpha", "Right", ""], ...rows]),
      footnote(
        "Alpha is added to every count, so that one unseen word cannot rule a class out. " +
          `Measured on ${counted(report.sizes.validation, "validation sentence")}.`,
      ),
    ],
  };
}

/** Monospaced and narrow, because Slack's table block is new and phones are small. */
function table(rows: string[][]): KnownBlock {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return monospace(rows.map((row) => row.map(pad).join(" ").trimEnd()).join("\n"));
}
