import { setImmediate } from "node:timers/promises";
import { UserError } from "../user-error.ts";
import { BATCH_ROWS, isBlank, type Row } from "./cell.ts";
import { type ChosenNames, type Columns, findColumns, namesFor, type Role, sameName } from "./columns.ts";
import { extensionOf } from "./file-kind.ts";
import { openZip } from "./open-zip.ts";
import { readCsv } from "./read-csv.ts";
import { readXlsx } from "./read-xlsx.ts";
import { empty } from "./refusals.ts";
import type { Sheet } from "./sheet.ts";
import { readWhole, type Source } from "./source.ts";

const MAX_TABLES_IN_ZIP = 20;
const LISTED_NAMES = 12;

export interface TableOptions {
  columns?: ChosenNames;
  /** A workbook's sheet, or a file in a zip. */
  sheet?: string;
}

export interface Table extends Sheet {
  columns: Columns;
}

/** Opens a CSV, TSV, xlsx or zip file, and finds in it the table that has the needed columns. */
export async function openTable(source: Source, needed: Role[], options: TableOptions = {}): Promise<Table> {
  const chosen = options.columns ?? {};
  const sheets = await readSheets(source, chosen);
  const tables = (options.sheet === undefined ? sheets : [sheetNamed(options.sheet, sheets, source)]).map((sheet) => {
    const name = sheets.length > 1 ? `${source.name} (${sheet.name})` : source.name;
    return { sheet, name, columns: findColumns(sheet.header, chosen) };
  });
  if (tables.length === 0) throw empty(source.name);

  // Kaggle's archive holds both kinds: its labelled file is for teaching, and its unlabelled one for labelling.
  const usable = tables.filter(({ columns }) => needed.every((role) => columns[role] >= 0));
  const unlabelled = usable.filter(({ columns }) => columns.label < 0);
  const best = unlabelled.length > 0 ? unlabelled : usable;
  if (best.length > 1) {
    const names = listed(best.map(({ sheet }) => sheet.name));
    throw new UserError(`${source.name} holds several tables (${names}): save one by itself, or name it with --sheet.`);
  }

  const { sheet, name, columns } = best[0] ?? tables.find(({ columns }) => columns.text >= 0) ?? tables[0];
  for (const role of needed) checkColumn(name, sheet.header, role, chosen);
  return { name, header: sheet.header, columns, batches: withoutEmptyEnd(sheet) };
}

async function readSheets(source: Source, chosen: ChosenNames): Promise<Sheet[]> {
  const extension = extensionOf(source.name);
  if (extension === "xlsx") return readXlsx(source, chosen);
  if (!["zip", "csv", "tsv", "tab", "txt", ""].includes(extension)) {
    throw new UserError(`${source.name} is not a supported kind of table: save it as .csv, .tsv or .xlsx.`);
  }
  const sheets: (Sheet | undefined)[] = [];
  for (const file of extension === "zip" ? await tablesInZip(source) : [source])
    sheets.push(await readCsv(file, chosen));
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

function sheetNamed(name: string, sheets: Sheet[], source: Source): Sheet {
  const sheet = sheets.find((candidate) => sameName(candidate.name, name));
  if (sheet) return sheet;
  throw new UserError(
    `${source.name} has no table named "${name}": choose from ${listed(sheets.map((one) => one.name))}.`,
  );
}

function checkColumn(table: string, header: string[], role: Role, chosen: ChosenNames): void {
  const name = header[findColumns(header, chosen)[role]];
  if (name === undefined) {
    const wanted = listed(namesFor(role, chosen), "disjunction");
    throw new UserError(
      `${table} has no column named ${wanted}, only ${listed(header)}: rename the ${role} column, or name it with --${role}-column.`,
    );
  }
  if (header.filter((other) => sameName(other, name)).length > 1) {
    throw new UserError(`${table} has more than one column named "${name}": rename or remove the others.`);
  }
}

function listed(names: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  const shown = names.filter(Boolean).map((name) => `"${name.length > 40 ? `${name.slice(0, 40)}…` : name}"`);
  if (shown.length > LISTED_NAMES) shown.splice(LISTED_NAMES, shown.length, `${shown.length - LISTED_NAMES} more`);
  return new Intl.ListFormat("en-GB", { type }).format(shown);
}

/** Drops the rows of bare separators that spreadsheets save below the data. Empty rows within it are kept. */
async function* withoutEmptyEnd({ header, batches }: Sheet): AsyncGenerator<Row[]> {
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
