import MarkdownIt from "markdown-it";
import { htmlToText } from "./html.ts";

const FRONT_MATTER = /^---\r?\n[\w-]+:.*?\n---\r?\n/s;

// People write one item a line without list marks, so line breaks are kept.
const parser = new MarkdownIt({ html: true, breaks: true });

export function markdownToText(markdown: string): string {
  return htmlToText(parser.render(markdown.replace(FRONT_MATTER, "")));
}
