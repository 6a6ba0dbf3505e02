import type { PlainTextOption } from "@slack/types";
import { type Control, controlsOf } from "./controls.ts";
import { newTimestamp } from "./ids.ts";
import { refuse } from "./refusal.ts";
import { type AppResponse, type ResponseUrls, showResponse } from "./response-urls.ts";
import { BOT, type Channel, type Message, type Payload, type User, type View } from "./shapes.ts";
import type { Team } from "./team.ts";
import type { PayloadKind, Transport } from "./transport.ts";
import type { Views } from "./views.ts";

export type Surface = Message | View;

/** Narrows the search for a button or menu, where several look alike. */
export interface Place {
  blockId?: string;
  actionId?: string;
}

interface Choice {
  blockId?: string;
  control: Control;
  option?: PlainTextOption;
  label: string;
  /** What picks it exactly: its action id or its value. */
  keys: (string | undefined)[];
}

/** Commands, shortcuts, buttons and menus. Unlike events, these are sent once and never held. */
export class Interactions {
  constructor(
    private readonly team: Team,
    private readonly transport: Transport,
    private readonly views: Views,
    private readonly responseUrls: ResponseUrls,
  ) {}

  async command(user: User, channel: Channel, line: string): Promise<void> {
    const [command] = line.split(/\s/, 1);
    const known = this.team.manifest.features.slash_commands?.some((entry) => entry.command === command);
    if (!known || !this.mayRunCommands(user)) refuse("unknown_command");
    const source = { user: user.id, channel };
    const ack = await this.send("slash_commands", user, {
      command,
      text: line.slice(command.length).trim(),
      team_id: this.team.id,
      user_id: user.id,
      user_name: user.name,
      channel_id: channel.id,
      channel_name: nameShownToApp(channel),
      response_url: this.responseUrls.issue(source),
    });
    if (ack.text || ack.blocks) showResponse(this.team, source, ack);
  }

  async shortcut(user: User, message: Message, callbackId?: string): Promise<void> {
    const shortcut = this.team.manifest.features.shortcuts?.find(({ callback_id }) =>
      [callback_id, undefined].includes(callbackId),
    );
    if (!shortcut || !this.mayRunCommands(user)) refuse("unknown_shortcut");
    const fields = { type: "message_action", callback_id: shortcut.callback_id, message_ts: message.ts, message };
    await this.interact(user, { ...fields, ...this.inChannel(user, message.channel) });
  }

  /** Uses the first button or menu option that has `name` as its id or value, or else in its text. */
  async use(user: User, surface: Surface, kind: "button" | "option", name: string, place: Place): Promise<void> {
    const choices = choicesIn(surface, place).filter(({ option }) => (option ? "option" : "button") === kind);
    const { blockId, control, option } =
      choices.find(({ keys }) => keys.includes(name)) ??
      choices.find(({ label }) => label.includes(name)) ??
      refuse(`no_such_${kind}`, `"${name}" is not among ${choices.map(({ label }) => label).join(", ")}`);
    const chosen =
      control.type === "button" ? { text: control.text, value: control.value } : { selected_option: option };
    const action = { type: control.type, block_id: blockId, action_id: control.action_id, action_ts: newTimestamp() };
    const actions = [{ ...action, ...chosen }];
    await this.interact(user, { type: "block_actions", actions, ...this.container(user, surface) });
  }

  private mayRunCommands(user: User): boolean {
    return this.team.hasScope("commands") && !this.team.isOutsider(user.id);
  }

  private container(user: User, surface: Surface): Payload {
    if (surface.type !== "message") return { container: { type: "view", view_id: surface.id }, view: surface };
    const { ts, thread_ts, channel, visibleTo } = surface;
    return {
      ...this.inChannel(user, channel, surface),
      container: { type: "message", message_ts: ts, thread_ts, channel_id: channel, is_ephemeral: Boolean(visibleTo) },
      message: visibleTo ? undefined : surface, // Slack does not keep ephemeral messages.
    };
  }

  private inChannel(user: User, channelId: string, original?: Message): Payload {
    const channel = this.team.channel(channelId, user.id);
    return {
      channel: { id: channel.id, name: nameShownToApp(channel) },
      response_url: this.responseUrls.issue({ user: user.id, channel, original }),
    };
  }

  private async interact(user: User, fields: Payload): Promise<void> {
    const { id, name, team_id } = user;
    const sender = { user: { id, name, username: name, team_id }, team: { id: this.team.id, domain: "local" } };
    await this.send("interactive", user, { ...fields, ...sender, action_ts: newTimestamp() });
  }

  private async send(kind: PayloadKind, user: User, fields: Payload): Promise<AppResponse> {
    const payload = { ...fields, api_app_id: BOT.appId, trigger_id: this.views.newTrigger(user.id) };
    return (await this.transport.send(kind, payload, 0)) ?? refuse("operation_timeout");
  }
}

function nameShownToApp({ kind, name }: Channel): string {
  return kind === "private" ? "privategroup" : name;
}

function choicesIn({ blocks = [] }: Surface, { blockId, actionId }: Place): Choice[] {
  return blocks
    .filter((block) => !blockId || block.block_id === blockId)
    .flatMap((block) =>
      controlsOf(block)
        .filter((control) => !actionId || control.action_id === actionId)
        .flatMap((control) => choicesOf(control, block.block_id)),
    );
}

function choicesOf(control: Control, blockId?: string): Choice[] {
  if (control.type === "button") {
    return [{ blockId, control, label: control.text.text, keys: [control.action_id, control.value] }];
  }
  const options: PlainTextOption[] = control.options ?? [];
  return options.map((option) => ({ blockId, control, option, label: option.text.text, keys: [option.value] }));
}
