import { Command, InvalidArgumentError } from "commander";
import { MILLISECOND } from "../../clock.ts";
import type { Vote, VoteFilter } from "../../store/votes.ts";
import { UserError } from "../../user-error.ts";
import { counted } from "../../wording.ts";
import { examplesHelp } from "../options.ts";
import { note, oneLine } from "../terminal.ts";
import { requireDatabase, withWorkspace } from "../with-workspace.ts";

export const votesCommand = new Command("votes")
  .summary("list votes, or roll them back")
  .description("Lists votes, newest first. With --roll-back, the model becomes what it would be without those listed.")
  .option("--person <id>", 'only this Slack member\'s, or "import" for imported rows that named no voter')
  .option("--since <time>", "only from this date or time on, in UTC unless it has an offset", parseTime)
  .option("--before <time>", "only before this date or time", parseTime)
  .option("--roll-back", "remove these votes")
  .addHelpText(
    "after",
    examplesHelp(
      "jobsift votes --person U024BE7LH",
      "jobsift votes --person U024BE7LH --since 2027-01-31T14:00 --roll-back",
    ),
  )
  .action(async ({ rollBack, ...filter }: VoteFilter & { rollBack?: boolean }): Promise<void> => {
    if (rollBack && Object.keys(filter).length === 0) {
      throw new UserError("That would remove every vote: choose some with --person, --since or --before.");
    }
    requireDatabase();
    const votes = await (rollBack ? rollBackVotes(filter) : listVotes(filter));
    process.stdout.write(votes.map(voteLine).join(""));
    note(rollBack ? `Rolled back ${counted(votes.length, "vote")}.` : `${counted(votes.length, "vote")}.`);
    if (votes.length === 0 && filter.person) note("Member ids look like U024BE7LH, and `jobsift votes` lists them.");
  });

async function listVotes(filter: VoteFilter): Promise<Vote[]> {
  const { findVotes } = await import("../../store/votes.ts");
  return withWorkspace(({ db }) => findVotes(db, filter));
}

/** Removes the votes, queues updates for the messages that show them, and returns what was removed. */
async function rollBackVotes(filter: VoteFilter): Promise<Vote[]> {
  const { writing } = await import("../../store/database.ts");
  const { findVotes } = await import("../../store/votes.ts");
  const { removeVotes } = await import("../../service/voting.ts");
  const { refreshSentences } = await import("../../slack/replies.ts");
  return withWorkspace((workspace) =>
    writing(workspace.db, () => {
      const votes = findVotes(workspace.db, filter);
      refreshSentences(workspace.db, removeVotes(workspace, filter));
      return votes;
    }),
  );
}

function parseTime(text: string): number {
  const [, date, time = "00:00", zone = "Z"] = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-][\d:]+)?)?$/.exec(text) ?? [];
  const milliseconds = Date.parse(`${date}T${time}${zone}`);
  // Date.parse takes 31 February for a day in March.
  if (milliseconds >= 0 && new Date(date).toISOString().startsWith(date)) return milliseconds * MILLISECOND;
  throw new InvalidArgumentError("Write it as 2027-01-31 or 2027-01-31T14:00.");
}

function voteLine({ at, person, label, standing, text }: Vote): string {
  const time = `${new Date(at / MILLISECOND).toISOString().slice(0, 19)}Z`;
  return `${[time, person, standing ? label : `${label} (superseded)`, text].map(oneLine).join("\t")}\n`;
}
