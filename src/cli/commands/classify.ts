import { existsSync } from "node:fs";
import { Command } from "commander";
import type { NamedPosting } from "../../service/export-posting.ts";
import { UserError } from "../../user-error.ts";
import { inputFrom, nameOfInput } from "../input.ts";
import { examplesHelp, formatOption, outputOption } from "../options.ts";
import { chooseFormat, type OutputOptions, refuseToOverwrite, writeResult, writeView } from "../output.ts";
import { databasePath } from "../settings.ts";
import { withWorkspace } from "../with-workspace.ts";

const FORMATS = ["text", "json", "csv", "xlsx"] as const;

interface Options extends OutputOptions<(typeof FORMATS)[number]> {
  all?: boolean;
}

export const classifyCommand = new Command("classify")
  .summary("sort the sentences of whole postings")
  .description(
    "Sorts the sentences of whole postings in English into the six classes, and sets aside headings, benefits, " +
      "company blurb and legal text.",
  )
  .argument("<file...>", "a .txt, .md, .html, .pdf or .docx file for each posting, or - for standard input")
  .addOption(formatOption(FORMATS))
  .addOption(outputOption())
  .option("-a, --all", "in the text view, also list what was set aside")
  .addHelpText(
    "after",
    examplesHelp(
      "jobsift classify posting.pdf",
      'echo "Five years of payroll experience" | jobsift classify -',
      "jobsift classify postings/*.html --format json",
      "jobsift classify postings/*.docx --output sentences.xlsx",
    ),
  )
  .action(async (paths: string[], options: Options): Promise<void> => {
    const format = chooseFormat(FORMATS, options);
    refuseToOverwrite(paths, options.output, "the posting");
    const postings = await classifyFiles(paths);
    if (format === "text") {
      const { postingView } = await import("../views/posting.ts");
      return writeView(postings.map((posting) => postingView(posting, options)).join("\n\n"), options.output);
    }
    const { exportPostings } = await import("../../service/export-posting.ts");
    await writeResult(exportPostings(postings, format, options.output !== undefined), options.output);
  });

async function classifyFiles(paths: string[]): Promise<NamedPosting[]> {
  const reading = readFiles(paths);
  // The model loads while the converter's process reads the first file, but a refused file creates no database.
  if (existsSync(databasePath())) reading.catch(() => {});
  else await reading;
  const { classifyPosting } = await import("../../service/classify.ts");
  return withWorkspace(async (workspace) => {
    workspace.model();
    return (await reading).map((text, index) => {
      const source = paths[index];
      try {
        return { source, ...classifyPosting(workspace, text) };
      } catch (error) {
        throw error instanceof UserError ? new UserError(`${nameOfInput(source)}: ${error.message}`) : error;
      }
    });
  });
}

async function readFiles(paths: string[]): Promise<string[]> {
  const { readDocument } = await import("../../files/read-document.ts");
  const { readWhole } = await import("../../files/source.ts");
  const texts: string[] = [];
  for (const source of paths.map(inputFrom)) texts.push(await readDocument(source.name, await readWhole(source)));
  return texts;
}
