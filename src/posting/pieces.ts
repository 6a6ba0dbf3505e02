import { isCatchAll, isLeadIn, isStatement, isTitleCase, readsAsHeading } from "./headings.ts";
import type { Line } from "./lines.ts";
import { HAS_CONTENT } from "./patterns.ts";
import { type Section, type Topic, topicOf } from "./sections.ts";
import { splitSentences } from "./sentences.ts";

/** A sentence or a heading, with the line that it came from. */
export interface Piece {
  text: string;
  line: Line;
  startsLine: boolean;
}

const LABELLED = /^([^:]{2,60}:) (.+)$/;
const SHOUTED = /^([\p{Lu}&/'’ ]{5,60}) (\p{Lu}\p{Ll}.+)$/u;
const RUN_IN_SECTIONS: Section[] = ["duties", "qualifications", "summary", "background"];
const ONE_ITEM_LABEL = /^(?:required|preferred|essential|desirable|desired|(?:nice|good)[ -]to[ -]have|must[ -]have):/i;
const LONGEST_TITLE = 70;

export function piecesOf(line: Line): Piece[] {
  return splitSentences(line.text)
    .flatMap(partRunInHeading)
    .filter((text) => HAS_CONTENT.test(text))
    .map((text, index) => ({ text, line, startsLine: index === 0 }));
}

/** "Duties: Greet guests" and "DUTIES Greet guests" are a heading and a sentence. "Location: Leeds" is one field. */
function partRunInHeading(text: string): string[] {
  const [, label, rest] = LABELLED.exec(text) ?? SHOUTED.exec(text) ?? [];
  if (!label || !readsAsHeading(label)) return [text];
  const opensSection = RUN_IN_SECTIONS.includes(topicOf(label).section) && !ONE_ITEM_LABEL.test(label);
  return opensSection ? [label, rest] : [text];
}

/** A field such as "Education: BSc" speaks for itself alone. */
export function fieldTopic(text: string): Topic | undefined {
  const label = LABELLED.exec(text)?.[1];
  return label && readsAsHeading(label) ? topicOf(label) : undefined;
}

/** Judges by wording first, and then by how the piece is set out among its neighbours. */
export function isHeading(piece: Piece, previous: Piece | undefined, next: Piece | undefined): boolean {
  const { text, line } = piece;
  if (LABELLED.test(text)) return false;
  if (isCatchAll(text)) return true;
  if (isLeadIn(text)) return !line.listed || isTitleCase(text) || topicOf(text).section !== "unknown";
  const isWholeLine = text === line.text;
  const isListItem = isWholeLine && line.listed && !line.emphasised && !line.afterGap && previous?.line.listed;
  if (readsAsHeading(text)) return !isListItem;
  if (!next || !isWholeLine || text.length > LONGEST_TITLE || /[.!,;]$/.test(text) || isStatement(text)) return false;
  if (line.emphasised) return !line.listed || !next.line.emphasised;
  return !line.listed && !/\d/.test(text) && standsOut(line, previous?.line, next.line);
}

/** Whether a short line of no special wording is set off from the lines around it as a title would be. */
function standsOut(line: Line, above: Line | undefined, below: Line): boolean {
  const words = line.text.split(" ").length;
  if (below.listed) return words <= 6 || topicOf(line.text).section !== "unknown";
  if (!isTitleCase(line.text)) return false;
  if (line.afterGap && below.afterGap && RUN_IN_SECTIONS.includes(topicOf(line.text).section)) return true;
  const amongProse = (line.afterGap && below.afterGap) || (above?.text.endsWith(".") && below.text.endsWith("."));
  return words <= 5 && below.text.length > LONGEST_TITLE && amongProse === true;
}
