import { randomUUID } from "node:crypto";
import type { ReceiverEvent } from "@slack/bolt";
import type { InboxEvent } from "../../store/inbox.ts";

/** An event, a command, a shortcut or a press of a button, as Slack sent it. */
export type Body = ReceiverEvent["body"];

const QUOTES = ["previous_message", "root", "view"];

export function subjectOf(channel: string, ts: string): string {
  return `${channel}:${ts}`;
}

/** What tells a delivery from a repeat of it, whom it is from and which message it is about. */
export function describeDelivery(body: Body): Pick<InboxEvent, "id" | "person" | "subject"> {
  const { event = {} } = body;
  const message = event.item ?? event.message ?? event;
  const channel = event.item?.channel ?? event.channel;
  return {
    id: body.event_id ?? body.trigger_id ?? randomUUID(),
    person: event.user ?? message.user ?? body.user?.id ?? body.user_id ?? null,
    subject: channel && message.ts ? subjectOf(channel, message.ts) : null,
  };
}

/**
 * The delivery as it is stored. Slack quotes earlier versions of a message, and the bot's own messages and views, even
 * as they are deleted, which would put forgotten text back in the file. Of those only the signature is needed.
 */
export function serialiseDelivery(body: Body, botId: string): string {
  const isShortcut = body.type === "message_action";
  return JSON.stringify(body, (name, part) => {
    const isQuote = QUOTES.includes(name) || (part?.bot_id === botId && !isShortcut);
    if (!isQuote || !part) return part;
    const { text, blocks, files, attachments, state, ...rest } = part;
    return { ...rest, blocks: [{ block_id: blocks?.[0]?.block_id }] };
  });
}

/** Slack's timestamps are seconds with six decimals. */
export function timeOf(ts: string): number {
  const [seconds, fraction = ""] = ts.split(".");
  return Number(seconds + fraction.padEnd(6, "0").slice(0, 6));
}
