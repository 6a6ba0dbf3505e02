import type { App } from "@slack/bolt";
import type { ReactionAddedEvent, ReactionRemovedEvent } from "@slack/types";
import { readSentence } from "../../service/postings.ts";
import { findPaste, postingsOfPaste } from "../../store/postings.ts";
import { findReplyAt, type Reply, repliesTo } from "../../store/replies.ts";
import type { VoteEvent } from "../../store/votes.ts";
import type { Bot } from "../bot.ts";
import { labelShownAt } from "../draw-reply.ts";
import { refusalCode } from "../failure.ts";
import { timeOf } from "../inbox/delivery.ts";
import { NotYetDelivered } from "../inbox/inbox.ts";
import { enqueue } from "../outbox/jobs.ts";
import { recogniseReply } from "../recognise-reply.ts";
import { isDigest } from "../replies.ts";
import type { Message } from "../views/blocks.ts";
import { type Meaning, meaningOf } from "../views/emoji.ts";
import { hint } from "../views/guide.ts";
import { OUTSIDERS_CANNOT_VOTE, unvote, vote } from "../vote.ts";

type Reaction = ReactionAddedEvent | ReactionRemovedEvent;

const WHICH_SENTENCE = hint(
  "I can't tell which sentence you mean. React to a sentence's own card, or press *Relabel* on a digest.",
);
const WHICH_CLASS = hint("Sorry about that. React with the right class's emoji, and I'll learn from it.");

export function listenToReactions(app: App, bot: Bot): void {
  const meaningOfEvent = ({ user, item, reaction }: Reaction): Meaning | undefined =>
    user === bot.identity.userId || item.type !== "message" ? undefined : meaningOf(reaction);

  app.event("reaction_added", async ({ event }) => {
    const meaning = meaningOfEvent(event);
    if (!meaning) return;
    const replies = storedReplies(bot, event) ?? (await unconfirmedReply(bot, event));
    if (replies.length === 0) return;
    // Nobody else can be in a DM with the bot.
    const affiliation = event.item.channel.startsWith("D") ? "colleague" : await bot.people.affiliationOf(event.user);
    if (affiliation !== "bot") react(bot, event, meaning, replies, affiliation === "outsider");
  });

  app.event("reaction_removed", async ({ event }) => {
    if (meaningOfEvent(event)) unvote(bot, castOf(event));
  });
}

function react(bot: Bot, event: Reaction, meaning: Meaning, replies: Reply[], isOutsider: boolean): void {
  const [reply] = replies;
  const whisper = (message: Message): void =>
    enqueue(bot.db, {
      kind: "whisper",
      channel: event.item.channel,
      threadTs: reply.threadTs,
      person: event.user,
      message,
    });
  const sentence = replies.length === 1 && !isDigest(reply) && readSentence(bot.workspace, reply.sentenceId as number);
  const cast = castOf(event);

  // Thumbs on a whole posting are applause, not votes.
  if (!sentence && (meaning === "right" || meaning === "wrong")) return;
  if (isOutsider) whisper(OUTSIDERS_CANNOT_VOTE);
  else if (!sentence) whisper(WHICH_SENTENCE);
  else if (meaning === "wrong") whisper(WHICH_CLASS);
  else vote(bot, sentence, meaning === "right" ? labelShownAt(reply, cast.at, sentence) : meaning, cast);
}

function castOf({ user, item, reaction, event_ts }: Reaction): VoteEvent {
  return { person: user, source: `${item.channel}:${item.ts}:${reaction}`, at: timeOf(event_ts) };
}

/** The reply that was reacted to, or the replies to the person's message that was. */
function storedReplies({ db, identity }: Bot, { item: { channel, ts }, item_user }: Reaction): Reply[] | undefined {
  const reply = findReplyAt(db, channel, ts);
  if (reply) return [reply];
  if (item_user === identity.userId) return undefined;
  const paste = findPaste(db, channel, ts);
  if (!paste?.editedAt) throw new NotYetDelivered();
  return postingsOfPaste(db, paste.id).flatMap(({ id }) => repliesTo(db, id));
}

/** A message of the bot's that is not on record is a plain notice, or a reply whose post Slack never confirmed. */
async function unconfirmedReply(bot: Bot, { item: { channel, ts } }: Reaction): Promise<Reply[]> {
  const found = await bot.client.reactions.get({ channel, timestamp: ts }).catch((error: unknown) => {
    if (!refusalCode(error)) throw error;
  });
  const reply = recogniseReply(bot, channel, { ts, blocks: found?.message?.blocks });
  return reply ? [reply] : [];
}
