import type { App } from "@slack/bolt";
import type { Bot } from "../bot.ts";
import { timeOf } from "../inbox/delivery.ts";
import { readMessage, type TypedMessage } from "../message-text.ts";
import { enqueue } from "../outbox/jobs.ts";
import { forgetPaste, isFlooding, PLEASE_WAIT, receivePaste } from "../receive-paste.ts";
import { recogniseReply } from "../recognise-reply.ts";
import { notice } from "../views/blocks.ts";

/** The fields that a message has in every event that carries one. */
interface SlackMessage extends TypedMessage {
  ts: string;
  user?: string;
  bot_id?: string;
  subtype?: string;
  thread_ts?: string;
  edited?: { ts: string };
}

const SENT_PRIVATELY = notice("I've sent you the result in a direct message.");
const WRITTEN_BY_PEOPLE = [undefined, "file_share", "thread_broadcast", "me_message"];

export function listenToMessages(app: App, bot: Bot): void {
  app.event("app_mention", ({ event }) => receive(bot, event.channel, event, event.thread_ts ?? event.ts));

  app.event("message", async ({ event }) => {
    const { channel } = event;
    if (event.subtype === "message_deleted") {
      if (isFromPerson(event.previous_message ?? event)) forgetPaste(bot, channel, event.deleted_ts);
      return;
    }
    const message: SlackMessage = event.subtype === "message_changed" ? event.message : event;
    // A deleted message with a thread under it leaves a tombstone.
    if (message.subtype === "tombstone") forgetPaste(bot, channel, message.ts);
    else if (message.bot_id === bot.identity.botId) recogniseReply(bot, channel, message);
    else await receive(bot, channel, message, message.thread_ts === message.ts ? undefined : message.thread_ts);
  });

  // The answer goes to the person's own DM, so the text reaches nobody who could not already see it.
  app.shortcut({ callback_id: "sift_message", type: "message_action" }, async ({ shortcut }) => {
    const { action_ts: ts, user, response_url: url } = shortcut;
    const at = timeOf(ts);
    const paste = { channel: user.id, ts, threadTs: null, author: user.id, at, editedAt: at };
    const mustWait = isFlooding(bot, paste);
    if (!mustWait) await receivePaste(bot, { ...paste, ...readMessage(shortcut.message, bot.identity.userId) });
    enqueue(bot.db, { kind: "respond", url, message: mustWait ? PLEASE_WAIT : SENT_PRIVATELY });
  });
}

function isFromPerson({ bot_id, user }: Partial<SlackMessage>): boolean {
  return !bot_id && user !== "USLACKBOT";
}

async function receive(bot: Bot, channel: string, message: SlackMessage, threadTs?: string): Promise<void> {
  const { ts, user: author, edited, subtype } = message;
  if (!author || !isFromPerson(message) || !WRITTEN_BY_PEOPLE.includes(subtype)) return;
  const paste = { channel, ts, threadTs: threadTs ?? null, author, at: timeOf(ts), editedAt: timeOf(edited?.ts ?? ts) };
  if (isFlooding(bot, paste)) enqueue(bot.db, { kind: "whisper", channel, person: author, message: PLEASE_WAIT });
  else await receivePaste(bot, { ...paste, ...readMessage(message, bot.identity.userId) });
}
