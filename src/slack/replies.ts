import { erasePosting, type PostingSentence, readPosting } from "../service/postings.ts";
import type { Workspace } from "../service/workspace.ts";
import type { Database } from "../store/database.ts";
import { type Posting, postingIdsWith, type StoredSentence, sentencesOf } from "../store/postings.ts";
import { deleteReply, insertReply, type Reply, repliesShowing, repliesTo, updateReply } from "../store/replies.ts";
import { enqueue, type Place } from "./outbox/jobs.ts";

// Which messages a posting gets, and when they change. Nothing here calls Slack: it only adds jobs to the outbox.

const MOST_SENTENCES_AS_CARDS = 5;
const CARDS_AT_A_TIME = 3;
/** A stock sentence can be in thousands of postings; the older ones catch up when they are next touched. */
const POSTINGS_TO_REFRESH = 10;

export const isDigest = (reply: Reply): boolean => reply.sentenceId === null;

/** Answers a new posting, or brings the answer into line with an edit. `before` is what it held until now. */
export function answerPosting(workspace: Workspace, posting: Posting, before: StoredSentence[]): void {
  const { db } = workspace;
  const content = sentencesOf(db, posting.id).filter(({ layout }) => !layout.heading);
  const needsDigest = posting.fileId !== "" || content.length === 0 || content.length > MOST_SENTENCES_AS_CARDS;
  const replies = repliesTo(db, posting.id);
  const digest = replies.find(isDigest);
  const cards = replies.filter((reply) => reply !== digest);

  if (digest && needsDigest) {
    refreshReply(db, digest);
    const sentences = readPosting(workspace, posting.id);
    reuseCards(db, cards, before, leastCertain(sentences), sentences);
  } else if (digest || needsDigest) {
    for (const reply of replies) removeReply(db, reply);
    for (const sentence of needsDigest ? [null] : content) addReply(db, posting, sentence, posting.paste);
  } else {
    for (const sentence of reuseCards(db, cards, before, content)) addReply(db, posting, sentence, posting.paste);
  }
}

/**
 * A card keeps its sentence if the edit has left that among `all`. Any other card shows the next `wanted` sentence
 * that has none, or is removed. Returns the wanted sentences that are still without a card.
 */
function reuseCards(
  db: Database,
  cards: Reply[],
  before: StoredSentence[],
  wanted: StoredSentence[],
  all = wanted,
): StoredSentence[] {
  const keyBefore = new Map(before.map(({ id, key }) => [id, key]));
  const shows = new Map<Reply, StoredSentence>();
  const isFree = (sentence: StoredSentence): boolean => ![...shows.values()].some(({ id }) => id === sentence.id);
  for (const card of cards) {
    const same = all.find((sentence) => sentence.key === keyBefore.get(card.sentenceId as number) && isFree(sentence));
    if (same) shows.set(card, same);
  }
  const waiting = wanted.filter(isFree);
  for (const card of cards) {
    const sentence = shows.get(card) ?? waiting.shift();
    if (sentence) {
      updateReply(db, card.id, { sentenceId: sentence.id });
      refreshReply(db, card);
    } else removeReply(db, card);
  }
  return waiting;
}

/** Adds cards for the least certain sentences that have none yet, in the digest's thread. Returns how many. */
export function addCards(workspace: Workspace, posting: Posting, digest: Reply): number {
  const carded = new Set(repliesTo(workspace.db, posting.id).map(({ sentenceId }) => sentenceId));
  const next = leastCertain(readPosting(workspace, posting.id))
    .filter(({ id }) => !carded.has(id))
    .slice(0, CARDS_AT_A_TIME);
  for (const sentence of next) addReply(workspace.db, posting, sentence, threadOf(digest));
  return next.length;
}

export function threadOf({ channel, threadTs, ts }: Reply): Place {
  return { channel, threadTs: threadTs ?? ts };
}

function leastCertain(sentences: PostingSentence[]): PostingSentence[] {
  return [...new Map(sentences.toReversed().map((sentence) => [sentence.key, sentence])).values()]
    .reverse()
    .filter(({ label, unsure }) => label !== null || unsure)
    .sort((a, b) => a.confidence - b.confidence);
}

function addReply(db: Database, posting: Posting, sentence: StoredSentence | null, { channel, threadTs }: Place): void {
  const { id: replyId } = insertReply(db, { postingId: posting.id, sentenceId: sentence?.id, channel, threadTs });
  enqueue(db, { kind: "post", replyId, channel, isCard: sentence !== null, person: posting.paste.author });
}

/** A reply that is still to be posted needs nothing: it is drawn when it is sent. */
export function refreshReply(db: Database, { id: replyId, channel, ts }: Reply, person?: string): void {
  if (ts) enqueue(db, { kind: "update", replyId, channel, person });
}

/** Updates what shows these sentences, starting with the posting that `voter` voted on. */
export function refreshSentences(db: Database, keys: string[], voter?: { person: string; postingId: number }): void {
  for (const key of new Set(keys)) {
    const others = postingIdsWith(db, key, POSTINGS_TO_REFRESH);
    for (const postingId of new Set(voter ? [voter.postingId, ...others] : others)) {
      const person = postingId === voter?.postingId ? voter.person : undefined;
      for (const reply of repliesShowing(db, postingId, key)) refreshReply(db, reply, person);
    }
  }
}

function removeReply(db: Database, { id, channel, ts }: Reply): void {
  deleteReply(db, id);
  if (ts) enqueue(db, { kind: "delete", channel, ts });
}

/** Forgets postings, with their votes, and takes down the replies that quote them. */
export function removePostings(workspace: Workspace, postings: Posting[]): void {
  const { db } = workspace;
  for (const { id } of postings) {
    for (const reply of repliesTo(db, id).reverse()) removeReply(db, reply);
    refreshSentences(db, erasePosting(workspace, id));
  }
}
