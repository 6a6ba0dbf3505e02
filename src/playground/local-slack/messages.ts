import { newTimestamp } from "./ids.ts";
import { refuse } from "./refusal.ts";
import { BOT, type Channel, type Content, type Message } from "./shapes.ts";
import type { Team } from "./team.ts";

export type Draft = Content & Pick<Message, "user" | "thread_ts" | "files" | "visibleTo">;

const CHANNEL_TYPES = { public: "channel", private: "group", im: "im" };
const SUBSCRIPTIONS = { public: "message.channels", private: "message.groups", im: "message.im" };

export function postMessage(team: Team, channel: Channel, draft: Draft): Message {
  const message: Message = { ...draft, type: "message", channel: channel.id, ts: newTimestamp() };
  const parent = channel.messages.get(draft.thread_ts ?? "");
  message.thread_ts = parent?.thread_ts ?? parent?.ts;
  if (draft.files) message.subtype = "file_share";
  if (team.user(draft.user).is_bot) message.bot_id = `B${draft.user.slice(1)}`;
  channel.messages.set(message.ts, message);
  team.emit("change");
  if (message.visibleTo) return message;

  announceMessage(team, channel, asSent(team, channel, message));
  announceMention(team, channel, message);
  // A link's preview arrives as a change to the message, though nobody edited it.
  if (message.text.includes("<http")) announceChange(team, channel, message, message);
  return message;
}

export function editMessage(team: Team, message: Message, { text, blocks, typed }: Content): void {
  const channel = channelOf(team, message);
  const previous = { ...message };
  Object.assign(message, { text, blocks, typed, edited: { user: message.user, ts: newTimestamp() } });
  team.emit("change");
  if (message.visibleTo) return;
  announceChange(team, channel, previous, message);
  announceMention(team, channel, message);
}

export function deleteMessage(team: Team, message: Message): void {
  const channel = channelOf(team, message);
  channel.messages.delete(message.ts);
  team.emit("change");
  if (message.visibleTo) return;
  const deletion = { subtype: "message_deleted", deleted_ts: message.ts, previous_message: message };
  announceMessage(team, channel, { ...deletion, hidden: true, ts: newTimestamp() });
}

export function setReaction(team: Team, message: Message, user: string, name: string, present: boolean): void {
  const reactions = new Map(message.reactions?.map((reaction) => [reaction.name, reaction.users]));
  const before = reactions.get(name) ?? [];
  if (before.includes(user) === present) refuse(present ? "already_reacted" : "no_reaction");
  reactions.set(name, present ? [...before, user] : before.filter((other) => other !== user));
  message.reactions = [...reactions]
    .map(([name, users]) => ({ name, users, count: users.length }))
    .filter(({ count }) => count > 0);
  team.emit("change");

  const type = present ? "reaction_added" : "reaction_removed";
  const item = { type: "message", channel: message.channel, ts: message.ts };
  team.announce(type, { type, user, reaction: name, item, item_user: message.user }, channelOf(team, message));
}

function channelOf(team: Team, message: Message): Channel {
  return team.channels.get(message.channel) ?? refuse("channel_not_found");
}

/** In a shared channel an event holds only a stub of each file, and the app must ask for the rest. */
function asSent(team: Team, channel: Channel, message: Message): object {
  if (!message.files || !team.isShared(channel)) return message;
  return { ...message, files: message.files.map(({ id }) => ({ id, file_access: "check_file_info" })) };
}

function announceMessage(team: Team, channel: Channel, fields: object): void {
  const event = { ...fields, type: "message", channel: channel.id, channel_type: CHANNEL_TYPES[channel.kind] };
  team.announce(SUBSCRIPTIONS[channel.kind], event, channel);
}

function announceChange(team: Team, channel: Channel, previous: Message, message: Message): void {
  const change = { subtype: "message_changed", message: asSent(team, channel, message), previous_message: previous };
  announceMessage(team, channel, { ...change, hidden: true, ts: newTimestamp() });
}

function announceMention(team: Team, channel: Channel, message: Message): void {
  if (channel.kind === "im" || !message.text.includes(`<@${BOT.userId}>`)) return;
  const author = { team: team.id, user_team: team.user(message.user).team_id };
  const event = { ...asSent(team, channel, message), ...author, type: "app_mention", subtype: undefined };
  team.announce("app_mention", event, channel);
}
