import type { VoteLabel } from "../model/labels.ts";
import type { PostingSentence } from "../service/postings.ts";
import { castVote, withdrawVote } from "../service/voting.ts";
import { writing } from "../store/database.ts";
import { findVote, type VoteEvent } from "../store/votes.ts";
import type { Bot } from "./bot.ts";
import { refreshSentences } from "./replies.ts";
import { notice } from "./views/blocks.ts";

// A vote and the updates that show it are stored together, so that a crash cannot part them.

export const OUTSIDERS_CANNOT_VOTE = notice(
  "Only people in the organisation that runs me can teach me, so I did not count that.",
);

export function vote({ workspace, db }: Bot, sentence: PostingSentence, label: VoteLabel, cast: VoteEvent): void {
  const { text, postingId } = sentence;
  // Once a sentence has votes, the model's answer is no longer its own.
  const predicted = sentence.verdict ? sentence.firstLabel : sentence.modelLabel;
  writing(db, () => {
    const keys = castVote(workspace, { ...cast, text, label, predicted, postingId });
    refreshSentences(db, keys, { person: cast.person, postingId });
  });
}

export function unvote({ workspace, db }: Bot, withdrawal: VoteEvent): void {
  writing(db, () => {
    const postingId = findVote(db, withdrawal)?.postingId;
    const voter = postingId ? { person: withdrawal.person, postingId } : undefined;
    refreshSentences(db, withdrawVote(workspace, withdrawal), voter);
  });
}
