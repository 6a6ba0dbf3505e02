import type { AnyBlock, KnownBlock, RichTextBlockElement, RichTextElement } from "@slack/types";
import type { SharedFile } from "./download.ts";

export interface TypedMessage {
  text?: string;
  blocks?: AnyBlock[];
  files?: SharedFile[];
  /** Forwarded messages, link previews, and the content of older apps' messages. */
  attachments?: (TypedMessage & { is_share?: boolean })[];
}

/** What a person sent. If they forwarded a message, that is it, and their own words are a covering note. */
export function readMessage(message: TypedMessage, botUserId: string): { text: string; files: SharedFile[] } {
  const { attachments = [] } = message;
  const forwarded = attachments.filter(({ is_share }) => is_share);
  const own = readMessageText(message, botUserId) ? [message] : attachments;
  const parts = forwarded.length > 0 ? forwarded : own;
  return {
    text: parts.map((part) => readMessageText(part, botUserId)).join("\n\n"),
    files: [message, ...forwarded].flatMap(({ files = [] }) => files),
  };
}

/** What a person sees in a message, as plain text with "• " bullets, less any mention of the bot. */
function readMessageText({ text = "", blocks = [] }: TypedMessage, botUserId: string): string {
  const mention = (userId: string): string => (userId === botUserId ? "" : "@someone");
  const fromBlocks = (blocks as KnownBlock[]).flatMap((block) => blockLines(block, mention)).join("\n");
  return (fromBlocks.trim() || readMrkdwn(text, mention)).trim();
}

type Mention = (userId: string) => string;

function blockLines(block: KnownBlock, mention: Mention): string[] {
  if (block.type === "rich_text") return block.elements.flatMap((element) => richLines(element, mention));
  // Job boards' apps post these, and the shortcut can be used on their messages.
  if (block.type === "header") return [block.text.text];
  if (block.type !== "section") return [];
  return [...(block.text ? [block.text] : []), ...(block.fields ?? [])].map(({ type, text }) =>
    type === "mrkdwn" ? readMrkdwn(text, mention) : text,
  );
}

function richLines(element: RichTextBlockElement, mention: Mention): string[] {
  const join = (parts: RichTextElement[]): string => parts.map((part) => inlineText(part, mention)).join("");
  if (element.type === "rich_text_list") return element.elements.map((item) => `• ${join(item.elements)}`);
  return [join(element.elements).replace(/\n$/, "")];
}

function inlineText(part: RichTextElement, mention: Mention): string {
  switch (part.type) {
    case "text":
      return part.text;
    case "link":
      return part.text || part.url.replace(/^(mailto|tel):/, "");
    case "user":
      return mention(part.user_id);
    case "channel":
      return "#channel";
    case "broadcast":
      return `@${part.range}`;
    case "usergroup":
      return "@group";
    case "date":
      return part.fallback ?? "";
    default:
      return "";
  }
}

const TOKEN = /<([^<>|]*)(?:\|([^<>]*))?>/g;
const EMPHASIS = /(?<![\p{L}\p{N}])([*_~`])(?=\S)([^*_~`\n]{1,500})(?<=\S)\1(?![\p{L}\p{N}])/gu;
const EMOJI = /(?<![\p{L}\p{N}]):(?:[a-z][\w+-]{0,50}|[+-]1):/gu;

function readMrkdwn(text: string, mention: Mention): string {
  return text
    .replaceAll("```", "\n")
    .replace(/^&gt; ?/gm, "")
    .replace(EMOJI, "")
    .replace(EMPHASIS, "$2")
    .replace(EMPHASIS, "$2") // Once more, for *_both_*.
    .replace(TOKEN, (_, target: string, label?: string) => tokenText(target, label, mention))
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
}

function tokenText(target: string, label: string | undefined, mention: Mention): string {
  if (target.startsWith("@")) return mention(target.slice(1));
  if (target.startsWith("#")) return `#${label || "channel"}`;
  if (target.startsWith("!")) return label ?? (target.startsWith("!subteam") ? "@group" : `@${target.slice(1)}`);
  return label ?? target.replace(/^(mailto|tel):/, "");
}
