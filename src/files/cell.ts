/** CSV has only text. A workbook's other values are kept, so that they can be written back as what they were. */
export type Cell = string | number | boolean | Date;

export interface Row {
  /** As a spreadsheet shows it: the file's first row is 1. */
  number: number;
  cells: Cell[];
}

export function cellText(cell: Cell | undefined): string {
  if (typeof cell === "string") return cell;
  if (cell instanceof Date) return cell.toISOString().replace(/(T00:00:00)?(\.000)?Z$/, "");
  return String(cell ?? "");
}

export const isBlank = (cell: Cell | undefined): boolean => cellText(cell).trim() === "";

/** Rows are handled this many at a time: few enough that no step holds up the event loop. */
export const BATCH_ROWS = 100;

export function* inBatches<T>(rows: T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) yield rows.slice(start, start + BATCH_ROWS);
}
