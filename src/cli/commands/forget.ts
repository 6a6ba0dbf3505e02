import { Command } from "commander";
import { UserError } from "../../user-error.ts";
import { counted } from "../../wording.ts";
import { examplesHelp } from "../options.ts";
import { note } from "../terminal.ts";
import { requireDatabase, withWorkspace } from "../with-workspace.ts";

export const forgetCommand = new Command("forget")
  .summary("erase a person's postings and votes")
  .description(
    "Erases a person's votes, their postings and everyone's votes on those, from the counts and from the file itself. " +
      "The bot deletes its replies to them. This cannot be undone, and does not reach backups or exports.",
  )
  .argument("<person>", "their Slack member id, from their profile or `jobsift votes`")
  .addHelpText("after", examplesHelp("jobsift forget U024BE7LH"))
  .action(async (person: string): Promise<void> => {
    requireDatabase();
    const { forgetPerson } = await import("../../slack/forget.ts");
    const { scrub } = await import("../../store/scrub.ts");
    await withWorkspace((workspace) => {
      const { postings, votes } = forgetPerson(workspace, person);
      if (!scrub(workspace.db)) {
        throw new UserError(
          "Another program is reading the database, so old text may be left in its log: run this again.",
        );
      }
      if (postings + votes === 0)
        note(`Nothing by ${person} is stored in ${workspace.path}. Member ids look like U024BE7LH.`);
      else note(`Forgot ${counted(postings, "posting")} and ${counted(votes, "vote")} by ${person}.`);
    });
  });
