import { randomUUID } from "node:crypto";
import type { ReceiverEvent } from "@slack/bolt";
import type { InboxEvent } from "../../store/inbox.ts";

/** An event, a command, a shortcut or a press of a button, as Slack sent it. */
export type Body = ReceiverEvent["body"];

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

/** Slack's timestamps are seconds with six decimals. */
export function timeOf(ts: string): number {
  const [seconds, fraction = ""] = ts.split(".");
  return Number(seconds + fraction.padEnd(6, "0").slice(0, 6));
}
