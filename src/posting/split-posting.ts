import { UserError } from "../user-error.ts";
import { whole } from "../wording.ts";
import { isCatchAll } from "./headings.ts";
import { readLines } from "./lines.ts";
import { fieldTopic, isHeading, type Piece, piecesOf } from "./pieces.ts";
import { asksOfCandidate, type Topic, topicOf } from "./sections.ts";
import { unwrap } from "./unwrap.ts";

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

const NO_TOPIC: Topic = { section: "unknown", preferred: false };

/** Parts a posting into headings and sentences, in order, and notes the section that each falls under. */
export function splitPosting(text: string): Segment[] {
  if (text.length > MAX_CHARACTERS) throw tooLong(MAX_CHARACTERS, "characters");
  const pieces = unwrap(readLines(text)).flatMap(piecesOf);
  if (pieces.length > MAX_SENTENCES) throw tooLong(MAX_SENTENCES, "sentences");

  let topic = NO_TOPIC;
  let afterHeading = false;
  return pieces.map((piece, index) => {
    const heading = pieces.length > 1 && isHeading(piece, pieces[index - 1], pieces[index + 1]);
    if (heading && isCatchAll(piece.text) && !afterHeading) topic = restOf(topic);
    else if (heading) topic = afterHeading ? subtopic(topic, topicOf(piece.text)) : topicOf(piece.text);
    else if (!afterHeading && endsSection(topic, pieces, index)) topic = NO_TOPIC;
    afterHeading = heading;
    const own = heading ? topic : (fieldTopic(piece.text) ?? topic);
    return { text: piece.text, layout: { heading, startsLine: piece.startsLine, listed: piece.line.listed, ...own } };
  });
}

function tooLong(limit: number, unit: string): UserError {
  return new UserError(
    `This text has more than ${whole(limit)} ${unit}, the limit for a posting; send it in smaller parts.`,
  );
}

/** A heading such as "Salary" covers only the sentence after it. */
function endsSection({ section }: Topic, pieces: Piece[], index: number): boolean {
  return section === "details" || followsList(pieces, index);
}

/** Prose after a list is usually about something else, such as the employer or how to apply. */
function followsList(pieces: Piece[], index: number): boolean {
  const { listed, afterGap } = pieces[index].line;
  return afterGap && !listed && pieces[index - 1]?.line.listed && !pieces[index + 1]?.line.listed;
}

function restOf({ section }: Topic): Topic {
  return asksOfCandidate(section) ? { section: "qualifications", preferred: false } : NO_TOPIC;
}

/** A heading straight after another narrows it, as "Education" does "Preferred qualifications". */
function subtopic(current: Topic, topic: Topic): Topic {
  if (topic.section === "unknown" && current.section !== "summary") return current;
  return { ...topic, preferred: topic.preferred || current.preferred };
}
