import type { RichTextBlockElement, RichTextElement, RichTextSection } from "@slack/types";
import { escapeText } from "../../slack/views/blocks.ts";
import type { Content } from "./shapes.ts";
import type { Team } from "./team.ts";

const BULLET = "• ";
// Each alternative starts at the start of a word, so a long line is read once.
const TOKEN = /(?<![^\s(])(https?:\/\/[^\s<>|]*[\w/]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+|[@#][\w-]+|:[a-z_+-][\w+-]*:)/;

/** What Slack's composer makes of typed text: escaped `text` with angle-bracket tokens, and a rich text block. */
export function encodeText(team: Team, typed: string): Content {
  if (typed === "") return { text: "" };
  const elements: RichTextBlockElement[] = [];
  for (const line of typed.split(/(?<=\n)/)) {
    const last = elements.at(-1);
    if (line.startsWith(BULLET) && line.trim() !== BULLET.trim()) {
      const item = section(team, line.slice(BULLET.length).trimEnd());
      if (last?.type === "rich_text_list") last.elements.push(item);
      else elements.push({ type: "rich_text_list", style: "bullet", indent: 0, elements: [item] });
    } else if (last?.type === "rich_text_section") last.elements.push(...inlines(team, line));
    else elements.push(section(team, line));
  }
  return { typed, text: inlines(team, typed).map(markup).join(""), blocks: [{ type: "rich_text", elements }] };
}

function section(team: Team, text: string): RichTextSection {
  return { type: "rich_text_section", elements: inlines(team, text) };
}

function inlines(team: Team, text: string): RichTextElement[] {
  return text.split(TOKEN).flatMap((part, index) => {
    if (part === "") return [];
    return (index % 2 === 1 && recognise(team, part)) || { type: "text", text: part };
  });
}

function recognise(team: Team, token: string): RichTextElement | undefined {
  const name = token.slice(1);
  if (token === "@here") return { type: "broadcast", range: "here" };
  if (token.startsWith("@")) {
    const user = [...team.users.values()].find((user) => user.name === name);
    return user && { type: "user", user_id: user.id };
  }
  if (token.startsWith("#")) {
    const channel = [...team.channels.values()].find((channel) => channel.name === name);
    return channel && { type: "channel", channel_id: channel.id };
  }
  if (token.startsWith(":")) return { type: "emoji", name: name.slice(0, -1) };
  return token.includes("://") ? { type: "link", url: token } : { type: "link", url: `mailto:${token}`, text: token };
}

function markup(element: RichTextElement): string {
  switch (element.type) {
    case "broadcast":
      return `<!${element.range}>`;
    case "user":
      return `<@${element.user_id}>`;
    case "channel":
      return `<#${element.channel_id}>`;
    case "emoji":
      return `:${element.name}:`;
    case "link":
      return `<${escapeText(element.url)}${element.text ? `|${element.text}` : ""}>`;
    default:
      return "text" in element ? escapeText(String(element.text)) : "";
  }
}
