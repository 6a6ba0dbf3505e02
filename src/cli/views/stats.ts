import type { Stats } from "../../service/stats.ts";
import { accuracySentence, baseSentence, confidenceSentence, feedbackSentences } from "../stats-sentences.ts";
import { confusionSection, scoresSection } from "./evaluation.ts";
import { prose, section } from "./layout.ts";
import { trainingSections } from "./training.ts";

export function statsView(stats: Stats): string {
  const { heldOut, base } = stats;
  const accuracy = [accuracySentence(heldOut, heldOut.name), confidenceSentence(heldOut), baseSentence(base)];
  return [
    ...section("Accuracy", prose(accuracy)),
    ...section("Feedback", prose(feedbackSentences(stats))),
    ...scoresSection(heldOut),
    ...confusionSection(heldOut),
    ...trainingSections(base.report),
  ].join("\n\n");
}
