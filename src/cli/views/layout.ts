import { stripVTControlCharacters, styleText } from "node:util";
import type { Label } from "../../model/labels.ts";
import { oneLine } from "../terminal.ts";

const WIDEST = 120;

const COLOURS = {
  Education: "magenta",
  Experience: "blue",
  Requirement: "red",
  Responsibility: "green",
  Skill: "cyan",
  SoftSkill: "yellow",
} as const satisfies Record<Label, string>;

// `styleText` leaves text plain when standard output is piped or NO_COLOR is set.
export const bold = (text: string): string => styleText("bold", text);
export const dim = (text: string): string => styleText("dim", text);
export const coloured = (label: Label, text: string = label): string => styleText(COLOURS[label], text);

const widthOf = (text: string): number => stripVTControlCharacters(text).length;

/** A title over indented lines, or nothing if there are no lines. */
export function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [[bold(title), ...lines.map((line) => `  ${line}`)].join("\n")] : [];
}

/** Lines up the columns: the first on the left, and the others, which hold figures, on the right. */
export function table(header: string[], rows: string[][]): string[] {
  const all = [header.map(dim), ...rows];
  const widths = header.map((_, column) => Math.max(...all.map((row) => widthOf(row[column]))));
  const pad = (cell: string, column: number): string => {
    const gap = " ".repeat(widths[column] - widthOf(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return all.map((row) => row.map(pad).join("  ").trimEnd());
}

/** `text` after `lead`, wrapped under itself to fit a section in the terminal. Piped, it stays one line, for grep. */
export function hanging(lead: string, text: string): string[] {
  if (!process.stdout.isTTY) return [lead + text];
  const room = Math.min(process.stdout.columns || WIDEST, WIDEST) - widthOf(lead) - 2;
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    if (widthOf(lines[lines.length - 1]) + 1 + widthOf(word) > room) lines.push(word);
    else lines[lines.length - 1] += ` ${word}`;
  }
  return lines.map((line, index) => (index === 0 ? lead : " ".repeat(widthOf(lead))) + line);
}

/** Each sentence on a line of its own. They may quote a file's name. */
export function prose(sentences: string[]): string[] {
  return sentences.flatMap((sentence) => hanging("", oneLine(sentence)));
}
