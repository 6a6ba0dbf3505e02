import { stringify } from "csv-stringify/sync";
import { type Cell, cellText } from "./cell.ts";
import { convert, WORKBOOK_SECONDS } from "./convert/convert.ts";
import { packBatch } from "./convert/packed-rows.ts";
import { guardFormula } from "./formula-guard.ts";

/** The header and then the other rows, a few at a time. */
export type RowBatches = AsyncIterable<Cell[][]> | Iterable<Cell[][]>;

export interface TableTarget {
  /** What to call the table in a refusal. */
  name: string;
  format: "csv" | "xlsx";
  /** Excel reads a CSV file as UTF-8 only after a byte-order mark, which would trip up a pipeline. */
  forExcel: boolean;
}

export async function* writeTable(
  batches: RowBatches,
  { name, format, forExcel }: TableTarget,
): AsyncGenerator<Uint8Array> {
  if (format === "xlsx") {
    const packed: Uint8Array[] = [];
    for await (const rows of batches) packed.push(packBatch({ sheet: name, rows }));
    yield* await convert("toXlsx", name, packed, WORKBOOK_SECONDS);
    return;
  }
  let bom = forExcel;
  for await (const rows of batches) {
    const guarded = rows.map((cells) => cells.map((cell) => guardFormula(cellText(cell))));
    yield Buffer.from(stringify(guarded, { bom, quoted_match: "\r" }));
    bom = false;
  }
}
