import { UserError } from "../user-error.ts";
import { isLeadIn, isStatement, isTitleCase, readsAsHeading } from "./headings.ts";
import { type Line, readLines } from "./lines.ts";
import { type Section, type Topic, topicOf } from "./sections.ts";
import { splitSentences } from "./sentences.ts";
import { unwrap } from "./unwrap.ts";
import { HAS_CONTENT } from "./wording.ts";

const MAX_CHARACTERS = 200_000;
const MAX_SENTENCES = 5_000;

export interface Layout extends Topic {
  heading: boolean;
  /** It starts a line or a list item, where the subject is likelier to change than inside a paragraph. */
  startsLine: boolean;
  /** It is part of a bulleted or numbered list. */
  listed: boolean;
}

export interface Segment {
  text: string;
  layout: Layout;
}

interface Piece {
  text: string;
  line: Line;
  startsLine: boolean;
}

const NO_TOPIC: Topic = { section: "unknown", preferred: false };
const LABELLED = /^([^:]{2,60}:) (.+)$/;
const SHOUTED = /^([\p{Lu}&/'’ ]{5,60}) (\p{Lu}\p{Ll}.+)$/u;
const RUN_IN_SECTIONS: Section[] = ["duties", "qualifications", "summary", "background"];
const ONE_ITEM_LABEL = /^(?:required|preferred|essential|desirable|desired|(?:nice|good)[ -]to[ -]have|must[ -]have):/i;
const LONGEST_TITLE = 70;

/** Parts a posting into headings and sentences, in order, and notes the section that each falls under. */
export function splitPosting(text: string): Segment[] {
  if (text.length > MAX_CHARACTERS) throw tooLong(MAX_CHARACTERS, "characters");
  const pieces = unwrap(readLines(text)).flatMap(piecesOf);
  if (pieces.length > MAX_SENTENCES) throw tooLong(MAX_SENTENCES, "sentences");

  let topic = NO_TOPIC;
  let afterHeading = false;
  return pieces.map((piece, index) => {
    const heading = pieces.length > 1 && isHeading(piece, pieces[index - 1], pieces[index + 1]);
    if (heading) topic = topicUnder(topic, piece.text, afterHeading);
    else if (!afterHeading && (topic.section === "details" || followsList(pieces, index))) topic = NO_TOPIC;
    afterHeading = heading;
    const own = heading ? topic : (fieldTopic(piece.text) ?? topic);
    return { text: piece.text, layout: { heading, startsLine: piece.startsLine, listed: piece.line.listed, ...own } };
  });
}

function tooLong(limit: number, unit: string): UserError {
  return new UserError(
    `This text has more than ${limit.toLocaleString("en")} ${unit}, the limit for a posting; send it in smaller parts.`,
  );
}

function piecesOf(line: Line): Piece[] {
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
function fieldTopic(text: string): Topic | undefined {
  const label = LABELLED.exec(text)?.[1];
  return label && readsAsHeading(label) ? topicOf(label) : undefined;
}

/** Prose after a list is usually about something else, such as the employer or how to apply. */
function followsList(pieces: Piece[], index: number): boolean {
  const { listed, afterGap } = pieces[index].line;
  return afterGap && !listed && pieces[index - 1]?.line.listed && !pieces[index + 1]?.line.listed;
}

function topicUnder(current: Topic, heading: string, isSubheading: boolean): Topic {
  const topic = topicOf(heading);
  if (!isSubheading) return topic;
  if (topic.section === "unknown" && current.section !== "summary") return current;
  return { ...topic, preferred: topic.preferred || current.preferred };
}

function isHeading(piece: Piece, previous: Piece | undefined, next: Piece | undefined): boolean {
  const { text, line } = piece;
  if (LABELLED.test(text)) return false;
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
