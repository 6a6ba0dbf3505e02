import { marked } from "marked";
import { htmlToText } from "./html.ts";

const FRONT_MATTER = /^---\r?\n[\w-]+:.*?\n---\r?\n/s;

export function markdownToText(markdown: string): string {
  // People write one item a line without list marks, so line breaks are kept.
  return htmlToText(marked(markdown.replace(FRONT_MATTER, ""), { async: false, breaks: true }));
}
