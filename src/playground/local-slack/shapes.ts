import type { KnownBlock } from "@slack/types";

export const BOT = { userId: "UBOT", botId: "BBOT", appId: "ALOCAL" } as const;

export interface User {
  id: string;
  name: string;
  team_id: string;
  is_bot: boolean;
}

export interface Channel {
  id: string;
  name: string;
  kind: "public" | "private" | "im";
  members: Set<string>;
  /** By timestamp, oldest first, with thread replies and ephemeral messages. */
  messages: Map<string, Message>;
}

export interface Content {
  text: string;
  blocks?: KnownBlock[];
  /** A person's text before it was encoded, for editing it. */
  typed?: string;
}

export interface Message extends Content {
  type: "message";
  subtype?: "file_share";
  channel: string;
  ts: string;
  thread_ts?: string;
  user: string;
  bot_id?: string;
  files?: FileInfo[];
  edited?: { user: string; ts: string };
  reactions?: { name: string; users: string[]; count: number }[];
  /** The one person who sees an ephemeral message. */
  visibleTo?: string;
}

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export interface FileInfo {
  id: string;
  name: string;
  title: string;
  filetype: string;
  size: number;
  user: string;
  url_private: string;
  url_private_download: string;
}

export interface View {
  id: string;
  hash: string;
  type: "modal" | "home";
  blocks: KnownBlock[];
  title?: { text: string };
  close?: { text: string };
  callback_id?: string;
  private_metadata?: string;
}

/** What Slack sends to an app: an event callback, a slash command or an interaction. */
export type Payload = Record<string, unknown>;

export type SlackEvent = { type: string } & Record<string, unknown>;
