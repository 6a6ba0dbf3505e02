import type { Stats } from "../../service/stats.ts";
import { accuracySentence, baseSentence, confidenceSentence, feedbackSentences } from "../findings.ts";
import { oneLine } from "../terminal.ts";
import { confusionSection, scoresSection } from "./evaluation.ts";
import { hanging, section } from "./layout.ts";
import { trainingSections } from "./training.ts";

export function statsView(stats: Stats): string {
  const { heldOut, base } = stats;
  const prose = (sentences: string[]): string[] => sentences.flatMap((sentence) => hanging("", oneLine(sentence)));
  return [
    ...section(
      "Accuracy",
      prose([accuracySentence(heldOut, heldOut.name), confidenceSentence(heldOut), baseSentence(base)]),
    ),
    ...section("Feedback", prose(feedbackSentences(stats))),
    ...scoresSection(heldOut),
    ...confusionSection(heldOut),
    ...trainingSections(base.report),
  ].join("\n\n");
}
