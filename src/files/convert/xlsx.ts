import readExcelFile from "read-excel-file/node";
import writeExcelFile, { type Cell as ExcelCell } from "write-excel-file/node";
import { UserError } from "../../user-error.ts";
import { inBatches } from "../batches.ts";
import { type Cell, cellText } from "../cell.ts";
import { openZip } from "../open-zip.ts";
import { badRow } from "../refusals.ts";
import { packBatch, unpackBatches } from "./packed-rows.ts";

const MEASURED_ROWS = 100;
const MAX_ROWS = 1_048_576;
const MAX_CELL_LENGTH = 32_767;
const COLUMN_WIDTH = { least: 10, most: 90 };

/** What XML cannot hold or would change, and text that looks like the escape itself (ECMA-376 part 1, 22.9.2.19). */
const NEEDS_ESCAPE = /[^\P{Cc}\t\n]|[\ufdd0-\ufdef\ufffd-\uffff]|_(?=x[0-9a-f]{4})/giu;

export async function readWorkbook(name: string, bytes: Buffer): Promise<Uint8Array[]> {
  await openZip(name, bytes); // Refuses an encrypted or oversized file by name.
  const batches: Uint8Array[] = [];
  for (const { sheet, data } of await readExcelFile(bytes, { trim: false })) {
    for (const batch of inBatches(data)) {
      const rows = batch.map((row) => row.map((cell) => (cell ?? "") as Cell));
      batches.push(packBatch({ sheet, rows }));
    }
  }
  return batches;
}

/** Writes one sheet, with a bold header that stays in view. Text is stored as text, so it never runs as a formula. */
export async function writeWorkbook(name: string, batches: Buffer): Promise<Uint8Array[]> {
  const rows = [...unpackBatches(batches)].flatMap((batch) => batch.rows);
  if (rows.length > MAX_ROWS) throw new UserError(`${name} has more rows than Excel can hold: use CSV instead.`);
  const tooLong = rows.findIndex((row) => row.some((cell) => cellText(cell).length > MAX_CELL_LENGTH));
  if (tooLong >= 0) throw badRow(name, tooLong + 1, "has more text than an Excel cell can hold: use CSV instead");

  const [header = [], ...body] = rows;
  const data = [
    header.map((cell) => ({ value: escapeText(cellText(cell)), fontWeight: "bold" as const })),
    ...body.map((row) => row.map(toExcelCell)),
  ];
  const columns = header.map((_, column) => ({ width: widthOf(rows, column) }));
  return [await writeExcelFile(data, { columns, stickyRowsCount: 1 }).toBuffer()];
}

function toExcelCell(cell: Cell): ExcelCell {
  if (typeof cell === "string") return escapeText(cell);
  if (!(cell instanceof Date)) return cell;
  return { value: cell, type: Date, format: cellText(cell).includes("T") ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd" };
}

function escapeText(text: string): string {
  return text.replace(NEEDS_ESCAPE, (character) => {
    return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  });
}

function widthOf(rows: Cell[][], column: number): number {
  const lengths = rows.slice(0, MEASURED_ROWS).map((row) => cellText(row[column]).length + 2);
  return Math.min(COLUMN_WIDTH.most, Math.max(COLUMN_WIDTH.least, ...lengths));
}
