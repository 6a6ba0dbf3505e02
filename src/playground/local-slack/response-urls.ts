import { randomUUID } from "node:crypto";
import { checkMessage } from "./check-content.ts";
import { deleteMessage, editMessage, postMessage } from "./messages.ts";
import type { Reply } from "./method.ts";
import { Refusal, refuse } from "./refusal.ts";
import { BOT, type Channel, type Content, type Message } from "./shapes.ts";
import type { Team } from "./team.ts";

const USES = 5;
const LIFE_MS = 30 * 60_000;

/** Where an interaction took place. `original` is the message whose button or menu was used. */
export interface Source {
  user: string;
  channel: Channel;
  original?: Message;
}

export interface AppResponse extends Partial<Content> {
  response_type?: "ephemeral" | "in_channel";
  thread_ts?: string;
  replace_original?: boolean;
  delete_original?: boolean;
}

/** An app's answer to an interaction. It is shown whether or not the bot is in the channel. */
export function showResponse(team: Team, { user, channel, original }: Source, response: AppResponse): void {
  const { response_type, thread_ts, delete_original, replace_original = !delete_original } = response;
  const content = delete_original && !response.text && !response.blocks ? undefined : checkMessage(response);
  if (original && (delete_original || replace_original)) {
    if (!channel.messages.has(original.ts)) refuse("message_not_found");
    if (delete_original) deleteMessage(team, original);
    else if (content) return void editMessage(team, original, content);
  }
  const visibleTo = response_type === "in_channel" ? undefined : user;
  if (content) postMessage(team, channel, { ...content, user: BOT.userId, thread_ts, visibleTo });
}

export class ResponseUrls {
  private readonly issued = new Map<string, Source & { uses: number; expires: number }>();

  constructor(private readonly team: Team) {}

  issue(source: Source): string {
    const id = randomUUID();
    this.issued.set(id, { ...source, uses: 0, expires: Date.now() + LIFE_MS });
    return `${this.team.origin}/response/${id}`;
  }

  use(id: string, response: AppResponse): Reply {
    const source = this.issued.get(id);
    if (!source || Date.now() > source.expires) return { status: 404, body: "expired_url" };
    if (++source.uses > USES) return { status: 404, body: "used_url" };
    try {
      showResponse(this.team, source, response);
      return { body: "ok" };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { status: 400, body: error.message };
    }
  }
}
