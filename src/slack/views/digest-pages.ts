import type { RichTextBlock, RichTextElement, RichTextSection } from "@slack/types";
import { LABELS, type Label } from "../../model/labels.ts";
import type { SiftedPosting, SiftedSentence } from "../../service/classify.ts";
import { EMOJI } from "./emoji.ts";

interface Group {
  label: Label;
  continued: boolean;
  items: RichTextSection[];
}

/** Duties are many, and would push what a candidate needs onto a later page. */
const DUTIES_LAST: Label[] = [...LABELS.filter((label) => label !== "Responsibility"), "Responsibility"];
/** About what a group's heading and list add to the JSON. */
const GROUP_SIZE = 260;
/** A longer sentence is carried on in the next item, so that none is cut and any can fit a page. */
const PIECE = /.{1,600}(?:\s|$)|.{1,600}/gsu;

/** The sentences by class, as one block a page. `room` is in characters of JSON, for the first page and the rest. */
export function digestPages(posting: SiftedPosting, room: { first: number; rest: number }): RichTextBlock[][] {
  const tags = new Map([
    ...posting.checklist.mustHave.map((at) => [at, "must"] as const),
    ...posting.checklist.niceToHave.map((at) => [at, "nice to have"] as const),
  ]);
  const pages: Group[][] = [[]];
  let left = room.first;
  for (const label of DUTIES_LAST) {
    const items = posting.sentences.flatMap((sentence, at) =>
      sentence.label === label ? itemsOf(sentence, tags.get(at)) : [],
    );
    for (const [position, item] of items.entries()) {
      const size = JSON.stringify(item).length + 1;
      if (size + GROUP_SIZE > left) {
        pages.push([]);
        left = room.rest;
      }
      const groups = pages[pages.length - 1];
      if (groups.at(-1)?.label !== label) {
        groups.push({ label, continued: position > 0, items: [] });
        left -= GROUP_SIZE;
      }
      groups[groups.length - 1].items.push(item);
      left -= size;
    }
  }
  return pages.map((groups) => groups.map(groupBlock));
}

function itemsOf({ text, unsure, verdict }: SiftedSentence, tag: string | undefined): RichTextSection[] {
  const state = verdict ? (verdict.label ? "✓ voted" : "disputed") : unsure && "unsure";
  const marks = [tag, state].filter(Boolean).join(", ");
  const pieces = text.match(PIECE) ?? [];
  return pieces.map((piece, at) => {
    const elements: RichTextElement[] = [{ type: "text", text: at === 0 ? piece : `…${piece}` }];
    if (marks && at === pieces.length - 1)
      elements.push({ type: "text", text: `  (${marks})`, style: { italic: true } });
    return { type: "rich_text_section", elements };
  });
}

function groupBlock({ label, continued, items }: Group): RichTextBlock {
  const heading: RichTextElement[] = [
    { type: "emoji", name: EMOJI[label] },
    { type: "text", text: ` ${label}${continued ? ", continued" : ""}`, style: { bold: true } },
  ];
  return {
    type: "rich_text",
    elements: [
      { type: "rich_text_section", elements: heading },
      { type: "rich_text_list", style: "bullet", elements: items },
    ],
  };
}
