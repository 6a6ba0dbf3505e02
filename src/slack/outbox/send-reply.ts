import { isDeepStrictEqual } from "node:util";
import { now } from "../../clock.ts";
import { NONE } from "../../model/labels.ts";
import { writing } from "../../store/database.ts";
import { findPosting, type Posting } from "../../store/postings.ts";
import { findReply, type Reply, repliesTo, updateReply } from "../../store/replies.ts";
import type { Bot } from "../bot.ts";
import { type Drawing, drawReply, signed } from "../draw-reply.ts";
import { failureOf, refusalCode } from "../failure.ts";
import { subjectOf } from "../inbox/delivery.ts";
import { addCards, refreshReply } from "../replies.ts";
import type { Message } from "../views/blocks.ts";
import { EMOJI } from "../views/emoji.ts";
import { enqueue, type Place } from "./jobs.ts";

const MOST_REFUSALS = 2;

export async function postMessage(
  { client }: Bot,
  place: Place,
  message: Message,
): Promise<{ channel: string; ts: string }> {
  const where = { channel: place.channel, thread_ts: place.threadTs ?? undefined };
  const { channel, ts } = await client.chat.postMessage({
    ...where,
    ...message,
    unfurl_links: false,
    unfurl_media: false,
  });
  return { channel: channel as string, ts: ts as string };
}

export async function postReply(bot: Bot, replyId: number): Promise<void> {
  const { db } = bot;
  const reply = findReply(db, replyId);
  if (!reply || isAlreadyPosted(bot, replyId)) return;
  const { sent, result: posted } = await show(bot, reply, (message) => postMessage(bot, reply, message));
  await bot.outbox.record(() => {
    updateReply(db, replyId, posted);
    const current = findReply(db, replyId);
    if (current) followUp(bot, current, sent);
    else enqueue(db, { kind: "delete", ...posted });
  });
}

/** Whether a post that Slack never confirmed has since been seen there. */
export function isAlreadyPosted(bot: Bot, replyId: number): boolean {
  const reply = findReply(bot.db, replyId);
  if (reply?.ts) writing(bot.db, () => followUp(bot, reply));
  return Boolean(reply?.ts);
}

export async function updatePostedReply(bot: Bot, replyId: number): Promise<void> {
  const reply = findReply(bot.db, replyId);
  if (!reply?.ts) return;
  const { channel, ts } = reply;
  await show(bot, reply, (message) => bot.client.chat.update({ channel, ts, ...message }));
}

async function show<Result>(
  bot: Bot,
  reply: Reply,
  send: (message: Message) => Promise<Result>,
): Promise<{ sent: Drawing; result: Result }> {
  const { db } = bot;
  const sent = drawReply(bot.workspace, reply);
  const label = sent.sentence && (sent.sentence.label ?? NONE);
  if (label && label !== reply.shown.at(-1)?.label) {
    updateReply(db, reply.id, { shown: [...reply.shown, { label, since: now() }] });
  }
  try {
    return { sent, result: await send(signed(sent.message, reply)) };
  } catch (error) {
    // It may well be showing.
    if (failureOf(error)?.kind === "unknown-outcome") throw error;
    const isTooLong = refusalCode(error)?.endsWith("too_long") && reply.refusals < MOST_REFUSALS;
    updateReply(db, reply.id, { shown: reply.shown, refusals: reply.refusals + (isTooLong ? 1 : 0) });
    const smaller = isTooLong && findReply(db, reply.id);
    if (smaller) return show(bot, smaller, send);
    throw error;
  }
}

/** What has to wait for a reply's timestamp. */
function followUp({ workspace, db, inbox }: Bot, reply: Reply, sent?: Drawing): void {
  const { channel } = reply;
  const ts = reply.ts as string;
  const { message, sentence } = drawReply(workspace, reply);
  if (!isDeepStrictEqual(message, sent?.message)) refreshReply(db, reply);
  if (sentence) {
    for (const label of new Set([sentence.label ?? NONE, sentence.runnerUp ?? NONE] as const)) {
      enqueue(db, { kind: "seed", channel, ts, emoji: EMOJI[label] });
    }
  } else if (repliesTo(db, reply.postingId).length === 1) {
    addCards(workspace, findPosting(db, reply.postingId) as Posting, reply);
  }
  inbox.resume(subjectOf(channel, ts));
}
