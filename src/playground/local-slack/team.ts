import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Manifest } from "../../slack/manifest.ts";
import { newTimestamp } from "./ids.ts";
import { refuse } from "./refusal.ts";
import { BOT, type Channel, type FileInfo, type Message, type SlackEvent, type User, type View } from "./shapes.ts";

export interface StoredFile {
  info: FileInfo;
  bytes?: Uint8Array;
  sharedIn?: Channel;
}

interface TeamEvents {
  /** Something that people can see has changed. */
  change: [];
  /** Something happened that an app could subscribe to. */
  event: [subscription: string, event: SlackEvent, channel?: Channel];
}

/** Everything that one Slack workspace holds, in memory. */
export class Team extends EventEmitter<TeamEvents> {
  readonly botToken = `xoxb-${randomUUID()}`;
  readonly appToken = `xapp-${randomUUID()}`;
  readonly users = new Map<string, User>();
  readonly channels = new Map<string, Channel>();
  readonly files = new Map<string, StoredFile>();
  /** Both by the id of the person who sees the view. */
  readonly views = { home: new Map<string, View>(), modal: new Map<string, View>() };

  constructor(
    readonly id: string,
    readonly origin: string,
    readonly manifest: Manifest,
  ) {
    super();
    const name = manifest.features.bot_user.display_name;
    this.users.set(BOT.userId, { id: BOT.userId, name, team_id: id, is_bot: true });
  }

  hasScope(scope: string): boolean {
    return this.manifest.oauth_config.scopes.bot.includes(scope);
  }

  user(id: string): User {
    return this.users.get(id) ?? refuse("user_not_found");
  }

  addChannel(id: string, name: string, kind: Channel["kind"], members: string[]): Channel {
    const channel: Channel = { id, name, kind, members: new Set(members), messages: new Map() };
    this.channels.set(id, channel);
    return channel;
  }

  /** A person's conversation with the bot. */
  dm(userId: string): Channel {
    const id = `D${this.user(userId).id}`;
    return this.channels.get(id) ?? this.addChannel(id, "directmessage", "im", [userId, BOT.userId]);
  }

  /** A channel, for one of its members. Anyone else is not even told that a private one exists. */
  channel(id: string, userId: string): Channel {
    const channel = this.channels.get(id);
    if (channel?.members.has(userId)) return channel;
    return refuse(channel?.kind === "public" ? "not_in_channel" : "channel_not_found");
  }

  /** A message that is not ephemeral, for a member of its channel. */
  message(channelId: string, ts: string, userId: string): Message {
    const message = this.channel(channelId, userId).messages.get(ts);
    return message && !message.visibleTo ? message : refuse("message_not_found");
  }

  isOutsider(userId: string): boolean {
    return this.user(userId).team_id !== this.id;
  }

  isShared(channel: Channel): boolean {
    return [...channel.members].some((member) => this.isOutsider(member));
  }

  announce(subscription: string, event: SlackEvent, channel?: Channel): void {
    this.emit("event", subscription, { event_ts: newTimestamp(), ...event }, channel);
  }
}
