import type { Leaning } from "../../model/classifier.ts";
import { NONE, type VoteLabel } from "../../model/labels.ts";
import type { Explanation } from "../../service/explain.ts";
import type { PostingSentence } from "../../service/postings.ts";
import type { Verdict } from "../../store/verdicts.ts";
import { counted, percent } from "../../wording.ts";
import { clip, escapeText, footnote, type Message, plainFootnote, quote, section } from "./blocks.ts";
import { deleteButton } from "./delete-button.ts";
import { boldBadge, LEGEND, nameOf } from "./emoji.ts";

export interface CardPlace {
  /** The most characters of JSON that the message may take. */
  budget: number;
  /** The message was edited after someone had reacted to this card. */
  hasVotesOnOldText: boolean;
  /** The reply's id, if the card is to have a Delete button. */
  deletes: number | undefined;
}

const OLD_VOTES = plainFootnote(
  "The text was edited. Reactions from before that are still votes on the earlier wording.",
);

export function card(
  sentence: PostingSentence,
  explanation: Explanation,
  { budget, hasVotesOnOldText, deletes }: CardPlace,
): Message {
  const note = sentence.verdict ? whatWasLearnt(sentence, explanation) : whyThisLabel(explanation);
  return {
    text: `${nameOf(sentence.label ?? NONE)}: ${escapeText(clip(sentence.text, 300))}`,
    blocks: [
      quote(clip(sentence.text, budget / 3)),
      section(headline(sentence), deletes ? deleteButton(deletes) : undefined),
      plainFootnote(clip(note, 600)),
      ...(hasVotesOnOldText ? [OLD_VOTES] : []),
      footnote(`React to teach me: ${LEGEND}`),
    ],
  };
}

function headline({ label, confidence, unsure, runnerUp, verdict, firstLabel }: PostingSentence): string {
  const shown = boldBadge(label ?? NONE);
  if (verdict?.label) {
    const change = verdict.label === firstLabel ? "confirmed" : `corrected from ${nameOf(firstLabel)}`;
    return `${shown} · ${change} by ${tally(verdict)}`;
  }
  if (verdict) return `*Disputed:* ${verdict.voters} votes are tied. My own guess is ${shown}.`;
  if (unsure) return `*Unsure:* ${shown} (${percent(confidence)}) or ${boldBadge(runnerUp ?? NONE)}`;
  return `${shown} · ${percent(Math.min(confidence, 0.99))} sure`;
}

export function tally({ agreeing, voters }: Verdict): string {
  return agreeing === voters ? counted(voters, "vote") : `${agreeing} of ${voters} votes`;
}

function whyThisLabel({ reasons }: Explanation): string {
  if (reasons.length === 0) return "No word stands out to me here.";
  return `Because of ${reasons.map((phrase) => `“${phrase}”`).join(", ")}`;
}

export function whatWasLearnt({ verdict }: PostingSentence, { leanings }: Explanation): string {
  if (!verdict?.label) return "A tie teaches me nothing. One more vote settles it.";
  if (!verdict.taught) return "Remembered, but not learnt from: I am tested on this sentence.";
  const learnt = `Learnt: +1 under ${nameOf(verdict.label)} for each of its words and word pairs.`;
  return [learnt, ...leanings.slice(0, 2).map((leaning) => `${describeLeaning(leaning)}.`)].join(" ");
}

export function describeLeaning({ phrase, label }: Leaning<VoteLabel>): string {
  return `“${clip(phrase, 60)}” now leans to ${nameOf(label)}`;
}
