import { UserError } from "../user-error.ts";
import { type ChosenNames, type Columns, findColumns, namesFor, type Role, sameName } from "./columns.ts";
import { extensionOf } from "./file-kind.ts";
import { readSheets } from "./read-sheets.ts";
import { empty } from "./refusals.ts";
import { type Sheet, withoutEmptyEnd } from "./sheet.ts";
import type { Source } from "./source.ts";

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
  const best = unlabelled.length > 0 && extensionOf(source.name) === "zip" ? unlabelled : usable;
  if (best.length > 1) {
    const names = listed(best.map(({ sheet }) => sheet.name));
    throw new UserError(`${source.name} holds several tables (${names}): save one by itself, or name it with --sheet.`);
  }

  if (tables.length > 1 && tables.every(({ columns }) => columns.text < 0)) {
    const names = listed(tables.map(({ sheet }) => sheet.name));
    throw new UserError(`No table in ${source.name} (${names}) has a text column: name one with --text-column.`);
  }

  // With no usable table, the nearest miss is taken, so that the refusal names what it lacks.
  const { sheet, name, columns } = best[0] ?? tables.find(({ columns }) => columns.text >= 0) ?? tables[0];
  const table = { name, header: sheet.header, columns, batches: withoutEmptyEnd(sheet) };
  for (const role of needed) checkColumn(table, role, chosen);
  return table;
}

function sheetNamed(name: string, sheets: Sheet[], source: Source): Sheet {
  const sheet = sheets.find((candidate) => sameName(candidate.name, name));
  if (sheet) return sheet;
  throw new UserError(
    `${source.name} has no table named "${name}": choose from ${listed(sheets.map((one) => one.name))}.`,
  );
}

function checkColumn({ name: table, header, columns }: Table, role: Role, chosen: ChosenNames): void {
  const name = header[columns[role]];
  if (name === undefined) {
    const wanted = listed(namesFor(role, chosen), "disjunction");
    const remedy = role === "text" && header.length === 1 ? 'put "text" in its first row' : `rename the ${role} column`;
    throw new UserError(
      `${table} has no column named ${wanted}, only ${listed(header)}: ${remedy}, or name it with --${role}-column.`,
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
