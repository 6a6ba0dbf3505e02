import { setImmediate } from "node:timers/promises";
import { type Cell, cellText } from "./cell.ts";
import { type ChosenNames, HEAD_ROWS, likeliestHeader } from "./columns.ts";
import { convert, WORKBOOK_SECONDS } from "./convert/convert.ts";
import { unpackBatches } from "./convert/packed-rows.ts";
import type { Row, Sheet } from "./sheet.ts";
import { joinChunks, readWhole, type Source } from "./source.ts";

/** The workbook's sheets that have any rows. */
export async function readXlsx(source: Source, chosen: ChosenNames): Promise<Sheet[]> {
  const packed = await joinChunks(await convert("fromXlsx", source.name, [await readWhole(source)], WORKBOOK_SECONDS));
  const sheets = new Map<string, Sheet | undefined>();
  for (const { sheet: name, rows } of unpackBatches(packed)) {
    await setImmediate();
    if (!sheets.has(name)) sheets.set(name, sheetStartingWith(rows, name, packed, chosen));
  }
  return [...sheets.values()].filter((sheet) => sheet !== undefined);
}

function sheetStartingWith(rows: Cell[][], name: string, packed: Buffer, chosen: ChosenNames): Sheet | undefined {
  const head = rows.slice(0, HEAD_ROWS).map((cells, index) => ({ number: index + 1, cells }));
  const header = likeliestHeader(head, chosen);
  if (!header) return undefined;
  return { name, header: header.cells.map((cell) => cellText(cell).trim()), batches: rowsBelow(header, name, packed) };
}

async function* rowsBelow(header: Row, name: string, packed: Buffer): AsyncGenerator<Row[]> {
  let number = 0;
  for (const { sheet, rows } of unpackBatches(packed)) {
    await setImmediate();
    if (sheet !== name) continue;
    yield rows.map((cells) => ({ number: ++number, cells })).filter((row) => row.number > header.number);
  }
}
