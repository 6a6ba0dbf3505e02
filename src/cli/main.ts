#!/usr/bin/env node
import { createRequire } from "node:module";
import { program } from "commander";
import { backupCommand } from "./commands/backup.ts";
import { classifyCommand } from "./commands/classify.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { exportCommand } from "./commands/export.ts";
import { forgetCommand } from "./commands/forget.ts";
import { importCommand } from "./commands/import.ts";
import { labelCommand } from "./commands/label.ts";
import { playgroundCommand } from "./commands/playground.ts";
import { restoreCommand } from "./commands/restore.ts";
import { serveCommand } from "./commands/serve.ts";
import { setupCommand } from "./commands/setup.ts";
import { startCommand } from "./commands/start.ts";
import { statsCommand } from "./commands/stats.ts";
import { trainCommand } from "./commands/train.ts";
import { untrainCommand } from "./commands/untrain.ts";
import { votesCommand } from "./commands/votes.ts";
import { loadEnvFile } from "./env-file.ts";
import { exitWithError } from "./exit-with-error.ts";
import { fileFailure } from "./file-failure.ts";

// Each command imports what it needs only when it runs, so that it never pays for another's dependencies.
program
  .addCommand(serveCommand)
  .addCommand(playgroundCommand)
  .addCommand(setupCommand)
  .addCommand(doctorCommand)
  .addCommand(classifyCommand)
  .addCommand(labelCommand)
  .addCommand(trainCommand)
  .addCommand(untrainCommand)
  .addCommand(importCommand)
  .addCommand(exportCommand)
  .addCommand(statsCommand)
  .addCommand(votesCommand)
  .addCommand(forgetCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(startCommand, { hidden: true });

program
  .name("jobsift")
  .description("Sorts the sentences of a job posting into six classes, and learns your team's way of labelling.")
  .version(createRequire(import.meta.url)("../../package.json").version)
  .addHelpText("after", "\nRun `jobsift COMMAND --help` for options and examples. JOBSIFT_DB names the database.")
  .hook("preAction", loadEnvFile);

process.stdout.on("error", (error) => exitWithError(fileFailure(error, "write", "the result")));
await program.parseAsync().catch(exitWithError);
