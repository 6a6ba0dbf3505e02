import { basename } from "node:path";
import { Option } from "commander";
import { type Example, NONE } from "../../model/labels.ts";
import { RECIPES, type Recipe } from "../../model/recipes.ts";
import { counted } from "../../wording.ts";
import { examplesHelp, type TableFlags, tableCommand } from "../options.ts";
import { readLabelledRows } from "../read-labelled-rows.ts";
import { note } from "../terminal.ts";
import { withWorkspace } from "../with-workspace.ts";

const FEW_ROWS = 1000;

export const trainCommand = tableCommand("train", ["text", "label"])
  .summary("build a new base model from a labelled table")
  .description(
    "Splits the rows 70/15/15, tunes on the validation split, reports on the test split and replaces the base model. " +
      "Every vote is kept. To teach the model a few sentences, use import. untrain brings the starter back.",
  )
  .addOption(new Option("--recipe <recipe>", "classic is textbook Naive Bayes").choices(RECIPES).default("tuned"))
  .addOption(new Option("-f, --format <format>", "of the report").choices(["text", "json"]).default("text"))
  .addHelpText("after", examplesHelp("jobsift train train_data.csv.zip", "jobsift train archive.zip --recipe classic"))
  .action(async (path: string, options: TableFlags & { recipe: Recipe; format: "text" | "json" }): Promise<void> => {
    const table = await readLabelledRows(path, options);
    const rows = table.examples.filter((row): row is Example => row.label !== NONE);
    const unclassed = table.examples.length - rows.length;
    if (unclassed > 0) note(`Skipped ${counted(unclassed, "row")} labelled None, which only import can teach.`);

    const { trainBase } = await import("../../service/training.ts");
    const { withProgressBar } = await import("../views/progress-bar.ts");
    const { trainingView } = await import("../views/training.ts");
    const { recipe, format } = options;
    const report = await withWorkspace((workspace) =>
      withProgressBar("Training", (onProgress) =>
        trainBase(workspace, rows, { source: basename(path === "-" ? table.name : path), recipe, onProgress }),
      ),
    );
    console.log(format === "json" ? JSON.stringify(report) : trainingView(report));
    if (rows.length < FEW_ROWS) {
      note(
        "That is very little to learn from. To add it to the starter instead, run `jobsift untrain` and `jobsift import`.",
      );
    }
  });
