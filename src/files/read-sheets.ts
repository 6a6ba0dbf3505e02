import { UserError } from "../user-error.ts";
import type { ChosenNames } from "./columns.ts";
import { extensionOf } from "./file-kind.ts";
import { openZip } from "./open-zip.ts";
import { readCsv } from "./read-csv.ts";
import { readXlsx } from "./read-xlsx.ts";
import type { Sheet } from "./sheet.ts";
import { readWhole, type Source } from "./source.ts";

const MAX_TABLES_IN_ZIP = 20;

/** Every table in the file that has any rows: a CSV file is one, and a workbook or a zip may hold several. */
export async function readSheets(source: Source, chosen: ChosenNames): Promise<Sheet[]> {
  const extension = extensionOf(source.name);
  if (extension === "xlsx") return readXlsx(source, chosen);
  if (!["zip", "csv", "tsv", "tab", "txt", ""].includes(extension)) {
    throw new UserError(`${source.name} is not a supported kind of table: save it as .csv, .tsv or .xlsx.`);
  }
  const files = extension === "zip" ? await tablesInZip(source) : [source];
  const sheets: (Sheet | undefined)[] = [];
  for (const file of files) sheets.push(await readCsv(file, chosen));
  return sheets.filter((sheet) => sheet !== undefined);
}

async function tablesInZip(source: Source): Promise<Source[]> {
  const files = await openZip(source.name, await readWhole(source));
  // macOS adds a hidden file of the same name for each one that it packs.
  const tables = files.filter(({ name }) => ["csv", "tsv"].includes(extensionOf(name)) && !/(^|\/)\./.test(name));
  if (tables.length > 0 && tables.length <= MAX_TABLES_IN_ZIP) return tables;
  const count = tables.length === 0 ? "no" : `over ${MAX_TABLES_IN_ZIP}`;
  throw new UserError(`${source.name} holds ${count} CSV or TSV files: unpack it, and use the one file that you want.`);
}
