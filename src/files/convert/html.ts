import { compile, type SelectorDefinition } from "html-to-text";

const NOT_THE_POSTING = [
  ...["head", "title", "script", "style", "noscript", "template", "iframe", "svg", "img", "hr"],
  ...["nav", "button", "select", "dialog", "[hidden]", "[role=navigation]", "[role=search]", "[role=dialog]"],
];
const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];
/** Pages lay text out with tables, so a cell is a line and not a column to pad. */
const LINES = [
  "table",
  "tr",
  "td",
  "th",
  "caption",
  "dt",
  "dd",
  "li",
  "blockquote",
  "summary",
  "figcaption",
  "address",
];

const selectors: SelectorDefinition[] = [
  ...NOT_THE_POSTING.map((selector) => ({ selector, format: "skip" })),
  ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false, leadingLineBreaks: 2 } })),
  ...LINES.map((selector) => ({ selector, format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } })),
  { selector: "a", format: "inline" },
  { selector: "ul", options: { itemPrefix: "• " } },
];

// Left at its default, the library cuts long input without an error.
const toText = compile({ selectors, wordwrap: false, limits: { maxInputLength: Number.POSITIVE_INFINITY } });

export function htmlToText(html: string): string {
  return toText(html)
    .split("\n")
    .map((line) => line.trim())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
