import { type Example, LABELS, parseLabel, type VoteLabel } from "../model/labels.ts";
import { normalise } from "../model/normalise.ts";
import { cellText, isBlank } from "./cell.ts";
import { openTable, type TableOptions } from "./open-table.ts";
import { badRow, noSentences } from "./refusals.ts";
import type { Source } from "./source.ts";

const CHOICES = `${LABELS.join(", ")} or None`;

export interface LabelledRows {
  /** The table's name, with its sheet if there was a choice. */
  name: string;
  examples: (Example<VoteLabel> & { voter?: string })[];
  /** Rows with no words in their text column. */
  skipped: number;
}

/** Reads a whole table of sentences and labels, or throws at its first bad row. */
export async function readExamples(source: Source, options: TableOptions = {}): Promise<LabelledRows> {
  const { name, columns, batches } = await openTable(source, ["text", "label"], options);
  const examples: LabelledRows["examples"] = [];
  let skipped = 0;
  for await (const rows of batches) {
    for (const { number, cells } of rows) {
      const text = cellText(cells[columns.text]);
      if (normalise(text) === "") {
        if (!cells.every(isBlank)) skipped++;
        continue;
      }
      const written = cellText(cells[columns.label]).trim();
      const label = parseLabel(written);
      if (written === "") throw badRow(name, number, `has no label: remove the row, or label it ${CHOICES}`);
      if (!label) throw badRow(name, number, `has the unknown class "${written.slice(0, 40)}": use ${CHOICES}`);
      examples.push({ text, label, voter: cellText(cells[columns.voter]).trim() || undefined });
    }
  }
  if (examples.length === 0) throw noSentences(name);
  return { name, examples, skipped };
}
