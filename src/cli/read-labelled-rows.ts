import type { LabelledRows } from "../files/read-examples.ts";
import { counted } from "../wording.ts";
import { inputFrom } from "./input.ts";
import { type TableFlags, tableOptions } from "./options.ts";
import { note } from "./terminal.ts";

/** Reads the table of `train` or `import`, and says what was read. */
export async function readLabelledRows(path: string, flags: TableFlags): Promise<LabelledRows> {
  const { readExamples } = await import("../files/read-examples.ts");
  const rows = await readExamples(inputFrom(path), tableOptions(flags));
  const skipped = rows.skipped > 0 ? `, and skipped ${counted(rows.skipped, "row")} with no words` : "";
  note(`Read ${counted(rows.examples.length, "row")} from ${rows.name}${skipped}.`);
  if (flags.labelColumn === undefined && rows.header.includes("predicted")) {
    note(
      `The labels are from the column "${rows.labelColumn}". For those under "predicted", add --label-column predicted.`,
    );
  }
  return rows;
}
