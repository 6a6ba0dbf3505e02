import type { KnownBlock, ModalView } from "@slack/types";
import { NONE, VOTE_LABELS, type VoteLabel } from "../../model/labels.ts";
import type { Explanation } from "../../service/explain.ts";
import type { PostingSentence } from "../../service/postings.ts";
import { ACTIONS, actions, button, clip, DIVIDER, footnote, modal, plainFootnote, quote, section } from "./blocks.ts";
import { whatWasLearnt } from "./card.ts";
import { badge, boldBadge } from "./emoji.ts";

export interface ReviewState {
  /** Sentence ids. */
  queue: number[];
  position: number;
  /** The sentence that was just answered. */
  answered?: number;
}

export interface ReviewAnswer {
  sentenceId: number;
  /** Absent for a skip. */
  label?: VoteLabel;
}

export interface ReviewStep {
  next?: PostingSentence;
  answered?: { sentence: PostingSentence; explanation: Explanation };
}

export function reviewModal({ next, answered }: ReviewStep, state: ReviewState): ModalView {
  const learnt = answered ? [DIVIDER, plainFootnote(whatWasLearnt(answered.sentence, answered.explanation))] : [];
  return modal("Review", [...(next ? question(next, state) : ending(state)), ...learnt], state);
}

function question({ id, text, label, verdict }: PostingSentence, { queue, position }: ReviewState): KnownBlock[] {
  const guess = label ?? NONE;
  const answer = (chosen: VoteLabel): ReturnType<typeof button> =>
    button(badge(chosen), ACTIONS.answerReview, { sentenceId: id, label: chosen } satisfies ReviewAnswer, {
      style: chosen === guess ? "primary" : undefined,
    });
  return [
    footnote(`Sentence ${position + 1} of ${queue.length}`),
    quote(clip(text, 2900)),
    section(`${verdict?.label === null ? "Your team disagrees. " : ""}My guess is ${boldBadge(guess)}. Which is it?`),
    actions(
      ...VOTE_LABELS.map(answer),
      button("Skip", ACTIONS.answerReview, { sentenceId: id } satisfies ReviewAnswer),
    ),
  ];
}

function ending({ queue }: ReviewState): KnownBlock[] {
  if (queue.length === 0)
    return [section("Nothing to review. Send me a posting, and I'll ask about what I am least sure of.")];
  return [section("That's all for this round. Thank you!", button("Review more", ACTIONS.startReview, true))];
}
