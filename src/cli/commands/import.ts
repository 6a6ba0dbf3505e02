import { normalise } from "../../model/normalise.ts";
import { counted } from "../../wording.ts";
import { examplesHelp, type TableFlags, tableCommand } from "../options.ts";
import { readLabelledRows } from "../read-labelled-rows.ts";
import { note } from "../terminal.ts";
import { withWorkspace } from "../with-workspace.ts";

export const importCommand = tableCommand("import", ["text", "label", "voter"])
  .summary("add labelled rows as votes")
  .description(
    "Adds labelled rows as votes, exactly as reactions would: all of them, or none if a row is bad. Importing twice " +
      'changes nothing. The label None means "none of these".',
  )
  .addHelpText(
    "after",
    examplesHelp(
      "jobsift import corrections.csv",
      "jobsift import review.xlsx --text-column Line --label-column Verdict",
    ),
  )
  .action(async (path: string, flags: TableFlags): Promise<void> => {
    const rows = (await readLabelledRows(path, flags)).examples;
    const { importVotes } = await import("../../service/voting.ts");
    const { refreshSentences } = await import("../../slack/replies.ts");
    const added = await withWorkspace((workspace) => {
      const keys = importVotes(workspace, rows);
      refreshSentences(workspace.db, keys);
      return keys.length;
    });
    const votes = new Set(rows.map(({ text, voter }) => `${voter} ${normalise(text)}`)).size;
    if (votes < rows.length) note("Where rows repeat a sentence, the last one counts.");
    const repeats = rows.length - added;
    const unchanged = repeats > 0 ? `; ${counted(repeats, "row")} changed nothing` : "";
    console.log(`Imported ${counted(added, "vote")}${unchanged}.`);
  });
