/** CSV has only text. A workbook's other values are kept, so that they can be written back as what they were. */
export type Cell = string | number | boolean | Date;

export function cellText(cell: Cell | undefined): string {
  if (typeof cell === "string") return cell;
  if (cell instanceof Date) return cell.toISOString().replace(/(T00:00:00)?(\.000)?Z$/, "");
  return String(cell ?? "");
}

export const isBlank = (cell: Cell | undefined): boolean => cellText(cell).trim() === "";
