import { type Example, LABELS, parseLabel, type VoteLabel } from "../model/labels.ts";
import { normalise } from "../model/normalise.ts";
import type { UserError } from "../user-error.ts";
import { cellText, isBlank } from "./cell.ts";
import { openTable, type TableOptions } from "./open-table.ts";
import { badRow, noSentences } from "./refusals.ts";
import type { Source } from "./source.ts";

const LISTED_ROWS = 10;
const CHOICES = `${LABELS.join(", ")} or None`;

export interface LabelledRows {
  /** The table's name, with its sheet if there was a choice. */
  name: string;
  header: string[];
  labelColumn: string;
  examples: (Example<VoteLabel> & { voter?: string })[];
  /** Rows with no words in their text column. */
  skipped: number;
}

/** Reads a whole table of sentences and labels, or throws if any row is bad. */
export async function readExamples(source: Source, options: TableOptions = {}): Promise<LabelledRows> {
  const { name, header, columns, batches } = await openTable(source, ["text", "label"], options);
  const examples: LabelledRows["examples"] = [];
  const faults: { number: number; written: string }[] = [];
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
      if (label) examples.push({ text, label, voter: cellText(cells[columns.voter]).trim() || undefined });
      else faults.push({ number, written });
    }
  }
  if (faults.length > 0) throw badLabels(name, faults);
  if (examples.length === 0) throw noSentences(name);
  return { name, header, labelColumn: header[columns.label], examples, skipped };
}

function badLabels(name: string, [{ number, written }, ...others]: { number: number; written: string }[]): UserError {
  const fault = written
    ? `has the unknown class "${written.slice(0, 40)}": use ${CHOICES}`
    : `has no label: remove the row, or label it ${CHOICES}`;
  const rows = others.slice(0, LISTED_ROWS).map((other) => other.number);
  const unlisted = others.length > rows.length ? ` and ${others.length - rows.length} more` : "";
  return badRow(name, number, others.length > 0 ? `${fault} (also wrong: row ${rows.join(", ")}${unlisted})` : fault);
}
