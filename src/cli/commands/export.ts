import { Command, Option } from "commander";
import { SPLITS, type Split } from "../../model/split.ts";
import { counted } from "../../wording.ts";
import { examplesHelp, formatOption, outputOption } from "../options.ts";
import { chooseFormat, type OutputOptions, writeResult } from "../output.ts";
import { note } from "../terminal.ts";
import { withWorkspace } from "../with-workspace.ts";

const FORMATS = ["csv", "xlsx"] as const;

export const exportCommand = new Command("export")
  .summary("write the votes, or a split, as a table")
  .description(
    "Writes the standing votes, or one split of the rows that the model was trained on, as a table that import and " +
      "train read back. Votes include sentences from direct messages and private channels.",
  )
  .addOption(new Option("--split <split>", "this split in place of the votes").choices(SPLITS))
  .addOption(formatOption(FORMATS))
  .addOption(outputOption())
  .addHelpText(
    "after",
    examplesHelp("jobsift export > votes.csv", "jobsift export --split test --output held-out.xlsx"),
  )
  .action(async (options: OutputOptions<(typeof FORMATS)[number]> & { split?: Split }): Promise<void> => {
    const { split, output } = options;
    const format = chooseFormat(FORMATS, options);
    const { splitRows, voteRows } = await import("../../service/export-examples.ts");
    const { inBatches } = await import("../../files/batches.ts");
    const { writeTable } = await import("../../files/write-table.ts");
    const rows = await withWorkspace((workspace) => (split ? splitRows(workspace, split) : voteRows(workspace)));
    await writeResult(
      writeTable(inBatches(rows), { name: "the export", format, forExcel: output !== undefined }),
      output,
    );
    note(`Exported ${counted(rows.length - 1, split ? "row" : "vote")}.`);
  });
