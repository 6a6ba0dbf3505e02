import { Command } from "commander";
import { examplesHelp } from "../options.ts";
import { databasePath } from "../settings.ts";
import { note } from "../terminal.ts";

export const backupCommand = new Command("backup")
  .summary("copy the database to a new file")
  .description("Checks the database and writes a consistent copy that only you can read. Safe while the bot runs.")
  .argument("<file>", "the backup to create")
  .addHelpText("after", examplesHelp("jobsift backup jobsift-monday.db"))
  .action(async (file: string): Promise<void> => {
    const { backUp } = await import("../../store/backup.ts");
    backUp(databasePath(), file);
    note(`Backed up ${databasePath()} to ${file}.`);
  });
