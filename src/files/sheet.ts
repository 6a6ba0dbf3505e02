import { setImmediate } from "node:timers/promises";
import { BATCH_ROWS } from "./batches.ts";
import { type Cell, isBlank } from "./cell.ts";

export interface Row {
  /** As a spreadsheet shows it: the file's first row is 1. */
  number: number;
  cells: Cell[];
}

/** A CSV file or a workbook's sheet, from its header down. */
export interface Sheet {
  name: string;
  header: string[];
  /** The rows below the header, a few at a time, each as wide as the header. They can be read once. */
  batches: AsyncIterable<Row[]>;
}

/** Drops the rows of bare separators that spreadsheets save below the data. Empty rows within it are kept. */
export async function* withoutEmptyEnd({ header, batches }: Sheet): AsyncGenerator<Row[]> {
  const ready: Row[] = [];
  let emptyRows = 0;
  for await (const rows of batches) {
    for (const row of rows) {
      if (header.length > 1 && row.cells.every(isBlank)) {
        emptyRows++;
        continue;
      }
      for (; emptyRows > 0; emptyRows--) {
        if (ready.push({ number: row.number - emptyRows, cells: header.map(() => "") }) === BATCH_ROWS) yield take();
      }
      if (ready.push(row) === BATCH_ROWS) yield take();
    }
  }
  yield ready;

  async function take(): Promise<Row[]> {
    await setImmediate();
    return ready.splice(0);
  }
}
