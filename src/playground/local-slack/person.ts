import { encodeText } from "./encode-text.ts";
import { addFile, fileSeenBy } from "./files.ts";
import type { Interactions, Place, Surface } from "./interactions.ts";
import { deleteMessage, editMessage, postMessage, setReaction } from "./messages.ts";
import { refuse } from "./refusal.ts";
import type { Channel, FileInfo, Message, Upload, User, View } from "./shapes.ts";
import type { Team } from "./team.ts";

export type MessageId = Pick<Message, "channel" | "ts">;

export interface SayOptions {
  /** The thread's channel, or else the DM with the bot, unless given. */
  channel?: string;
  thread?: MessageId;
  files?: Upload[];
}

/**
 * What one person can do and see. Anything that Slack would not let them do throws a `Refusal`.
 * Messages are live: one that was returned earlier shows later edits and reactions. Views are snapshots.
 */
export class Person {
  readonly id: string;
  /** The id of this person's conversation with the bot, and the default wherever a channel is optional. */
  readonly dm: string;

  constructor(
    private readonly team: Team,
    private readonly interactions: Interactions,
    private readonly user: User,
  ) {
    this.id = user.id;
    this.dm = team.dm(user.id).id;
  }

  /** Sends text as it would be typed: "@jobsift" is a mention, and "<b>" is just text. */
  say(text: string, { thread, channel: channelId = thread?.channel, files = [] }: SayOptions = {}): Message {
    if (!text.trim() && files.length === 0) refuse("no_text");
    const channel = this.channel(channelId);
    const shared = files.map(({ name, bytes }) =>
      Object.assign(addFile(this.team, this.id, name, bytes.length), { bytes, sharedIn: channel }),
    );
    return postMessage(this.team, channel, {
      ...encodeText(this.team, text),
      user: this.id,
      thread_ts: thread?.ts,
      files: shared.length > 0 ? shared.map(({ info }) => info) : undefined,
    });
  }

  edit(message: MessageId, text: string): void {
    editMessage(this.team, this.own(message), encodeText(this.team, text));
  }

  remove(message: MessageId): void {
    deleteMessage(this.team, this.own(message));
  }

  react(message: MessageId, emoji: string): void {
    setReaction(this.team, this.find(message), this.id, emoji, true);
  }

  unreact(message: MessageId, emoji: string): void {
    setReaction(this.team, this.find(message), this.id, emoji, false);
  }

  /** Runs a line such as "/nb-stats words". Like the next three, it resolves when the app has acknowledged. */
  async command(line: string, { channel }: { channel?: string } = {}): Promise<void> {
    await this.interactions.command(this.user, this.channel(channel), line);
  }

  /** Runs a message shortcut: the manifest's first unless one is named. */
  async shortcut(message: MessageId, callbackId?: string): Promise<void> {
    await this.interactions.shortcut(this.user, this.find(message), callbackId);
  }

  /** Presses a button, named by its action id, its value or part of its text. */
  press(surface: Surface, button: string, place: Place = {}): Promise<void> {
    return this.interactions.use(this.user, surface, "button", button, place);
  }

  /** Picks an option of a select or overflow menu, named by its value or part of its text. */
  choose(surface: Surface, option: string, place: Place = {}): Promise<void> {
    return this.interactions.use(this.user, surface, "option", option, place);
  }

  openHome(tab: "home" | "messages" = "home"): void {
    const event = { type: "app_home_opened", user: this.id, channel: this.dm, tab, view: this.home };
    this.team.announce(event.type, event);
  }

  closeModal(): void {
    this.team.views.modal.delete(this.id);
    this.team.emit("change");
  }

  get home(): View | undefined {
    return this.team.views.home.get(this.id);
  }

  get modal(): View | undefined {
    return this.team.views.modal.get(this.id);
  }

  get channels(): Channel[] {
    return [...this.team.channels.values()].filter(({ members }) => members.has(this.id));
  }

  /** All that this person sees in a channel, oldest first, with thread replies and their ephemeral messages. */
  timeline(channel?: string): Message[] {
    return [...this.channel(channel).messages.values()].filter(({ visibleTo = this.id }) => visibleTo === this.id);
  }

  /** The timeline without its ephemeral messages. */
  messages(channel?: string): Message[] {
    return this.timeline(channel).filter(({ visibleTo }) => !visibleTo);
  }

  ephemerals(channel?: string): Message[] {
    return this.timeline(channel).filter(({ visibleTo }) => visibleTo);
  }

  replies(parent: MessageId): Message[] {
    return this.messages(parent.channel).filter(({ thread_ts }) => thread_ts === parent.ts);
  }

  download({ id }: Pick<FileInfo, "id">): Uint8Array {
    return fileSeenBy(this.team, id, this.id)?.bytes ?? refuse("file_not_found");
  }

  private channel(id = this.dm): Channel {
    return this.team.channel(id, this.id);
  }

  private find({ channel, ts }: MessageId): Message {
    return this.team.message(channel, ts, this.id);
  }

  private own(id: MessageId): Message {
    const message = this.find(id);
    return message.user === this.id ? message : refuse("not_your_message");
  }
}
