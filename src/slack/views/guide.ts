import { footnote, type Message, section } from "./blocks.ts";
import { LEGEND } from "./emoji.ts";

export const INTRODUCTION = [
  "*Paste a job posting and I'll sort its sentences into six classes.*",
  "Send it to me directly, mention me with it in a channel, or use *Sift this posting* in any message's menu. " +
    "I read English, typed or in a .txt, .md, .html, .pdf or .docx file, and I label CSV, TSV and xlsx tables too.",
  "*When I'm wrong, react to my card with the right emoji.* I learn at once, and removing the reaction undoes it.",
].join("\n");

export const GUIDE: Message = {
  text: "Paste a job posting and I'll sort its sentences into six classes.",
  blocks: [section(INTRODUCTION), footnote(LEGEND), footnote("`/nb-stats` shows how accurate I am.")],
};

export function hint(mrkdwn: string): Message {
  return { text: mrkdwn, blocks: [section(mrkdwn), footnote(LEGEND)] };
}
