import { extensionOf } from "../../files/file-kind.ts";
import { counted } from "../../wording.ts";
import { inputFrom } from "../input.ts";
import { examplesHelp, formatOption, outputOption, type TableFlags, tableCommand, tableOptions } from "../options.ts";
import { chooseFormat, type OutputOptions, refuseToOverwrite, writeResult } from "../output.ts";
import { note } from "../terminal.ts";
import { withWorkspace } from "../with-workspace.ts";

const FORMATS = ["csv", "xlsx", "submission"] as const;

export const labelCommand = tableCommand("label", ["text", "id"])
  .summary("label a table with one sentence a row")
  .description(
    "Gives each row's sentence one of the six classes. Every row and column is kept, and predicted and confidence " +
      "are added. The submission format is Kaggle's: Sentence_id,Type.",
  )
  .addOption(formatOption(FORMATS))
  .addOption(outputOption())
  .addHelpText(
    "after",
    examplesHelp(
      "jobsift label sentences.csv > labelled.csv",
      "jobsift label crm.xlsx --text-column Notes --output labelled.xlsx",
      "jobsift label archive.zip --format submission > submission.csv",
    ),
  )
  .action(async (path: string, options: TableFlags & OutputOptions<(typeof FORMATS)[number]>): Promise<void> => {
    const format = chooseFormat(FORMATS, options);
    // CSV comes back with all that it had. A workbook would lose its other sheets and its formulas.
    if (format !== "csv" || extensionOf(path) !== "csv") refuseToOverwrite([path], options.output, "the table");
    const isSubmission = format === "submission";
    const { openTable } = await import("../../files/open-table.ts");
    const table = await openTable(inputFrom(path), isSubmission ? ["text", "id"] : ["text"], tableOptions(options));

    const { writeTable } = await import("../../files/write-table.ts");
    const { labelTable } = await import("../../service/label-table.ts");
    await withWorkspace(async (workspace) => {
      const labelling = labelTable(workspace, table, isSubmission ? "submission" : "whole");
      const forExcel = options.output !== undefined && !isSubmission;
      const target = { name: table.name, format: isSubmission ? "csv" : format, forExcel };
      await writeResult(writeTable(labelling.batches, target), options.output);
      const column = table.header[table.columns.text];
      note(`Labelled ${counted(labelling.labelled, "sentence")} from the column "${column}" of ${table.name}.`);
    });
  });
