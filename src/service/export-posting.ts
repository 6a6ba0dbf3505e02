import { buffer } from "node:stream/consumers";
import { inBatches } from "../files/batches.ts";
import type { Cell } from "../files/cell.ts";
import { writeTable } from "../files/write-table.ts";
import { NONE } from "../model/labels.ts";
import type { SiftedPosting } from "./classify.ts";

export type PostingFormat = "csv" | "xlsx" | "json";

export interface NamedPosting extends SiftedPosting {
  source: string;
}

/** `text` and `label` are named so that a corrected copy can be imported. */
const HEADER = ["source", "text", "label", "confidence", "unsure", "need"];

export const rounded = (confidence: number): number => Math.round(confidence * 1000) / 1000;

/** One posting, as a file to download. */
export function exportPosting(source: string, posting: SiftedPosting, format: PostingFormat): Promise<Uint8Array> {
  return buffer(exportPostings([{ source, ...posting }], format, true));
}

/** JSON has a line for each posting, and a table a row for each sentence. */
export async function* exportPostings(
  postings: NamedPosting[],
  format: PostingFormat,
  forExcel: boolean,
): AsyncGenerator<Uint8Array> {
  if (format === "json") yield* postings.map((posting) => Buffer.from(`${JSON.stringify(toJson(posting))}\n`));
  else yield* writeTable(inBatches([HEADER, ...postings.flatMap(toRows)]), { name: "the result", format, forExcel });
}

function toJson({ source, sentences, checklist, notes }: NamedPosting): object {
  return {
    source,
    sentences: sentences.map(({ text, label, confidence, unsure, runnerUp, layout, verdict }) => ({
      text,
      label,
      confidence: rounded(confidence),
      unsure,
      runnerUp,
      heading: layout.heading,
      voters: verdict?.voters ?? 0,
    })),
    checklist,
    notes,
  };
}

function toRows({ source, sentences, checklist }: NamedPosting): Cell[][] {
  const needs = new Map<number, string>();
  for (const sentence of checklist.mustHave) needs.set(sentence, "must-have");
  for (const sentence of checklist.niceToHave) needs.set(sentence, "nice-to-have");
  return sentences.map(({ text, label, confidence, unsure }, index) => [
    source,
    text,
    label ?? NONE,
    rounded(confidence),
    unsure,
    needs.get(index) ?? "",
  ]);
}
