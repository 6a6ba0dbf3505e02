import { findReply, type Reply, updateReply } from "../store/replies.ts";
import type { Bot } from "./bot.ts";
import { signedReplyId } from "./draw-reply.ts";

/** The reply that one of the bot's own messages is. Records where it is, if Slack had not confirmed the post. */
export function recogniseReply(
  { db }: Bot,
  channel: string,
  { ts, blocks }: { ts: string; blocks?: { block_id?: string }[] },
): Reply | undefined {
  const reply = findReply(db, signedReplyId(blocks) ?? 0);
  if (reply && !reply.ts) updateReply(db, reply.id, { channel, ts });
  return reply;
}
