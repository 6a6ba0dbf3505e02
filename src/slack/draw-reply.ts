import type { KnownBlock } from "@slack/types";
import { NONE, type VoteLabel } from "../model/labels.ts";
import { summarise } from "../service/classify.ts";
import { explain } from "../service/explain.ts";
import { type PostingSentence, readPosting } from "../service/postings.ts";
import type { Workspace } from "../service/workspace.ts";
import { findPosting, type Posting } from "../store/postings.ts";
import { type Reply, repliesTo } from "../store/replies.ts";
import { findVotes, type Vote } from "../store/votes.ts";
import { subjectOf } from "./inbox/delivery.ts";
import { isDigest } from "./replies.ts";
import type { Message } from "./views/blocks.ts";
import { card } from "./views/card.ts";
import { digest } from "./views/digest.ts";

/** Characters of JSON. Slack's limit for a whole message is unpublished, and has been met at about 11,000. */
const BUDGET = 8000;
const SHRINKAGE = 0.6;

export interface Drawing {
  message: Message;
  /** A card's sentence. */
  sentence?: PostingSentence;
}

/** A card or a digest, as the votes have it now. */
export function drawReply(workspace: Workspace, reply: Reply): Drawing {
  const { db } = workspace;
  const budget = Math.round(BUDGET * SHRINKAGE ** reply.refusals);
  const sentences = readPosting(workspace, reply.postingId);
  const sentence = sentences.find(({ id }) => id === reply.sentenceId);
  const posting = findPosting(db, reply.postingId) as Posting;
  if (sentence) {
    const isOnThisCard = ({ source }: Vote): boolean =>
      source.startsWith(`${subjectOf(reply.channel, reply.ts ?? "")}:`);
    const place = {
      budget,
      hasVotesOnOldText: findVotes(db, { postingId: posting.id }).some(
        (vote) => isOnThisCard(vote) && vote.key !== sentence.key,
      ),
      // Slack reports a deleted message only in a DM, and a digest has the button already.
      deletes: posting.paste.channel.startsWith("D") || repliesTo(db, posting.id).some(isDigest) ? undefined : reply.id,
    };
    return { sentence, message: card(sentence, explain(workspace, sentence), place) };
  }
  return { message: digest(summarise(sentences), { posting, replyId: reply.id, page: reply.page, budget }) };
}

/** What a card showed at a given time, however late a reaction to it is delivered. */
export function labelShownAt({ shown }: Reply, at: number, sentence: PostingSentence): VoteLabel {
  return (shown.findLast(({ since }) => since <= at) ?? shown[0] ?? sentence).label ?? NONE;
}

/** Marks a message as a reply, so that it is recognised even if Slack's answer to the post was lost. */
export function signed({ text, blocks: [first, ...rest] }: Message, { id }: Reply): Message {
  return { text, blocks: [{ ...first, block_id: `reply:${id}:${Date.now()}` }, ...rest] };
}

export function signedReplyId(blocks: Pick<KnownBlock, "block_id">[] = []): number | undefined {
  const id = blocks[0]?.block_id?.match(/^reply:(\d+):/)?.[1];
  return id ? Number(id) : undefined;
}
