import { Command } from "commander";
import { examplesHelp } from "../options.ts";
import { databasePath } from "../settings.ts";
import { note } from "../terminal.ts";

export const restoreCommand = new Command("restore")
  .summary("put a backup in the database's place")
  .description("Checks a backup and makes it the database. Stop the bot first. The replaced file is kept beside it.")
  .argument("<file>", "a file written by `jobsift backup`")
  .addHelpText("after", examplesHelp("jobsift restore jobsift-monday.db"))
  .action(async (file: string): Promise<void> => {
    const { restore } = await import("../../store/backup.ts");
    const kept = restore(file, databasePath());
    note(`Restored ${file} to ${databasePath()}.${kept ? ` The database it replaced is now ${kept}.` : ""}`);
    note("If you have run `forget` or rolled back votes since the backup, do so again.");
  });
