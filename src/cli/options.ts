import { Command, Option } from "commander";
import { COLUMN_NAMES, type Role } from "../files/columns.ts";
import type { TableOptions } from "../files/open-table.ts";

export type TableFlags = Partial<Record<`${Role}Column` | "sheet", string>>;

/** A command that reads a table, with an option to name each of these columns. */
export function tableCommand(name: string, roles: Role[]): Command {
  const command = new Command(name).argument("<table>", "a .csv, .tsv, .xlsx or .zip file, or - for standard input");
  for (const role of roles) {
    command.option(`--${role}-column <name>`, `the ${role} column, if it is not ${COLUMN_NAMES[role].join(", ")}`);
  }
  return command.option("--sheet <name>", "the sheet of a workbook, or the file in a zip, if several would do");
}

export function tableOptions({ textColumn, labelColumn, idColumn, voterColumn, sheet }: TableFlags): TableOptions {
  return { columns: { text: textColumn, label: labelColumn, id: idColumn, voter: voterColumn }, sheet };
}

export function formatOption(formats: readonly string[]): Option {
  return new Option("-f, --format <format>", `by default ${formats[0]}, or as the output file is named`).choices(
    formats,
  );
}

export function outputOption(): Option {
  return new Option("-o, --output <file>", "write to this file in place of standard output");
}

export function examplesHelp(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
