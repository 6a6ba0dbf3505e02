import { join } from "node:path";
import { Command } from "commander";
import { dataFolder, portSetting } from "../settings.ts";
import { note } from "../terminal.ts";
import { withWorkspace } from "../with-workspace.ts";

const SETTINGS = `
Settings, from the environment or .env:
  PORT        the page's port on 127.0.0.1 (3000)
  JOBSIFT_DB  the database; without it, the playground has one of its own`;

async function play(): Promise<void> {
  const port = portSetting("PORT", 3000);
  process.env.JOBSIFT_DB ||= join(dataFolder(), "playground.db");
  const { destination, pino } = await import("pino");
  const { startPlayground } = await import("../../playground/start-playground.ts");

  await withWorkspace(async (workspace) => {
    const logger = pino({ level: "warn", base: undefined }, destination(2));
    const playground = await startPlayground(workspace, port, logger);
    const interrupted = new Promise<void>((resolve) => {
      for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve());
    });
    console.log(`The playground is at ${playground.url}`);
    note(`What you teach it is kept in ${workspace.path}. Press Ctrl-C to stop.`);
    const failure = await Promise.race([playground.failure, interrupted]);
    await playground.stop();
    if (failure) throw failure;
  });
}

export const playgroundCommand = new Command("playground")
  .summary("try the bot in your browser, without Slack")
  .description("Runs the bot against a local Slack, with a chat page in front of it. Nothing leaves this computer.")
  .addHelpText("after", SETTINGS)
  .action(play);
