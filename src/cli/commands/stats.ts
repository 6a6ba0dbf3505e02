import { Command } from "commander";
import { examplesHelp, formatOption, outputOption } from "../options.ts";
import { chooseFormat, type OutputOptions, writeResult, writeView } from "../output.ts";
import { withWorkspace } from "../with-workspace.ts";

const FORMATS = ["text", "json", "html"] as const;

export const statsCommand = new Command("stats")
  .summary("show how accurate the model is, and what votes have changed")
  .description(
    "Scores the live model on held-out sentences, as /nb-stats does. The html format is one self-contained page " +
      "with charts.",
  )
  .addOption(formatOption(FORMATS))
  .addOption(outputOption())
  .addHelpText(
    "after",
    examplesHelp("jobsift stats", "jobsift stats --format json", "jobsift stats --output report.html"),
  )
  .action(async (options: OutputOptions<(typeof FORMATS)[number]>): Promise<void> => {
    const format = chooseFormat(FORMATS, options);
    const { gatherStats, learningCurve } = await import("../../service/stats.ts");
    await withWorkspace(async (workspace) => {
      const stats = await gatherStats(workspace);
      if (format === "text") return writeView((await import("../views/stats.ts")).statsView(stats), options.output);
      const result =
        format === "json"
          ? JSON.stringify(stats)
          : (await import("../report/page.ts")).reportPage(stats, await learningCurve(workspace));
      await writeResult([Buffer.from(`${result}\n`)], options.output);
    });
  });
