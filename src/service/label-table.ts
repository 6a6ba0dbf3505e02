import { parse } from "node:path";
import { type Cell, cellText, isBlank } from "../files/cell.ts";
import { sameName } from "../files/columns.ts";
import { extensionOf } from "../files/file-kind.ts";
import { checkFileSize } from "../files/limits.ts";
import { openTable, type Table } from "../files/open-table.ts";
import { noSentences } from "../files/refusals.ts";
import { joinChunks } from "../files/source.ts";
import { writeTable } from "../files/write-table.ts";
import { writeZip } from "../files/write-zip.ts";
import { labelSentences, type SentenceLabel } from "./classify.ts";
import { rounded } from "./export-posting.ts";
import type { Workspace } from "./workspace.ts";

/** What a labelled table looks like. `row` may leave a row out. */
interface Shape {
  header(table: Table): string[];
  row(table: Table, cells: Cell[], answer: SentenceLabel): Cell[] | undefined;
}

const SHAPES = {
  whole: {
    header: ({ header }) => [...header, unusedName("predicted", header), unusedName("confidence", header)],
    row: ({ columns }, cells, { label, confidence }) =>
      isBlank(cells[columns.text]) ? [...cells, "", ""] : [...cells, label, rounded(confidence)],
  },
  // Kaggle wants a class for every id, so an empty sentence gets the one that is likeliest before any word is read.
  submission: {
    header: () => ["Sentence_id", "Type"],
    row: ({ columns }, cells, { label }) => (cells.every(isBlank) ? undefined : [cells[columns.id], label]),
  },
} satisfies Record<string, Shape>;

export interface Labelling {
  /** The new header and rows. Each batch is read and labelled only when it is asked for. */
  batches: AsyncIterable<Cell[][]>;
  /** The rows with a sentence, so far. */
  labelled: number;
}

export function labelTable(workspace: Workspace, table: Table, shapeName: keyof typeof SHAPES): Labelling {
  const shape: Shape = SHAPES[shapeName];

  async function* batches(): AsyncGenerator<Cell[][]> {
    // Held back until there is a row, so that a refused table prints nothing.
    let header: Cell[][] = [shape.header(table)];
    for await (const rows of table.batches) {
      if (rows.length === 0) continue;
      const texts = rows.map(({ cells }) => cellText(cells[table.columns.text]));
      const answers = labelSentences(workspace, texts);
      labelling.labelled += texts.filter((text) => !isBlank(text)).length;
      const shaped = rows.map(({ cells }, index) => shape.row(table, cells, answers[index]));
      yield [...header, ...shaped.filter((row) => row !== undefined)];
      header = [];
    }
    if (header.length > 0) throw noSentences(table.name);
  }

  const labelling = { batches: batches(), labelled: 0 };
  return labelling;
}

/** A workbook comes back as a workbook, a zip as a zip, and any other table as CSV. */
export async function labelUploadedTable(
  workspace: Workspace,
  name: string,
  bytes: Uint8Array,
): Promise<{ name: string; bytes: Uint8Array; rows: number }> {
  checkFileSize(name, bytes.length);
  const labelling = labelTable(workspace, await openTable({ name, chunks: [bytes] }, ["text"]), "whole");
  const format = extensionOf(name) === "xlsx" ? "xlsx" : "csv";
  const tableName = `${parse(name).name.replace(/\.[ct]sv$/i, "")}-labelled.${format}`;
  const table = { name: tableName, chunks: writeTable(labelling.batches, { name, format, forExcel: true }) };
  const file = extensionOf(name) === "zip" ? writeZip(table) : table;

  const chunks: Uint8Array[] = [];
  for await (const chunk of file.chunks) chunks.push(chunk);
  return { name: file.name, bytes: await joinChunks(chunks), rows: labelling.labelled };
}

function unusedName(name: string, header: string[], copy = 1): string {
  const candidate = copy === 1 ? name : `${name}_${copy}`;
  return header.some((other) => sameName(other, candidate)) ? unusedName(name, header, copy + 1) : candidate;
}
