import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import { requestSocketUrl } from "../slack/app-token.ts";
import { createClient } from "../slack/client.ts";
import { identify } from "../slack/identity.ts";
import { loggable } from "../slack/logging.ts";
import { startBot } from "../slack/start-bot.ts";
import { UserError } from "../user-error.ts";
import { startMonitor } from "./monitor.ts";
import { databasePath, portSetting } from "./settings.ts";
import type { SlackSettings } from "./slack-settings.ts";
import { withWorkspace } from "./with-workspace.ts";

/** Serves Slack until a signal ends it, or until it cannot go on. */
export async function runBot(settings: SlackSettings): Promise<void> {
  const address = {
    host: process.env.JOBSIFT_MONITOR_HOST || "127.0.0.1",
    port: portSetting("JOBSIFT_MONITOR_PORT", 9464),
  };
  // On a large machine V8 lets garbage pile up to several times what is in use.
  setFlagsFromString("--heap-growing-percent=20");
  setFlagsFromString("--semi-space-growth-factor=1");
  const logger = createLogger();
  // Node's own report would show the error's message, which may quote what someone wrote.
  process.on("uncaughtException", (error) => {
    logger.fatal({ error: loggable(error) }, "Crashed. Nothing that was acknowledged is lost: start the bot again");
    process.exit(1);
  });
  // Until the bot is connected there is nothing to drain. Listeners stay, as npm passes on a second Ctrl-C.
  let onSignal = (): void => process.exit(0);
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => onSignal());

  if (!existsSync(databasePath())) await refuseWrongTokens(settings, logger);
  await withWorkspace(async (workspace) => {
    const bot = await startBot({ ...settings, workspace, logger });
    const monitor = startMonitor(bot, address, logger);
    const failure = await Promise.race([bot.failure, new Promise<void>((resolve) => (onSignal = resolve))]);
    logger.info("Stopping");
    monitor.close();
    await bot.stop();
    if (failure) throw failure;
  });
  // A request that Slack is slow to answer must not keep the process.
  process.exit(0);
}

function createLogger(): Logger {
  const stderr = destination({ fd: 2, sync: true, maxLength: 1_000_000 });
  // The log may be on the disk that is full. Lines then wait in memory, up to that length.
  stderr.on("error", () => {});
  const formatters = { level: (level: string): object => ({ level }) };
  return pino({ base: undefined, timestamp: stdTimeFunctions.isoTime, formatters }, stderr);
}

/** So that a wrong token leaves no new database behind. An outage is left for the bot to wait out. */
async function refuseWrongTokens({ botToken, apiUrl, connection }: SlackSettings, logger: Logger): Promise<void> {
  try {
    await identify(createClient(botToken, apiUrl, logger));
    if ("appToken" in connection) await requestSocketUrl(createClient(connection.appToken, apiUrl, logger));
  } catch (error) {
    if (error instanceof UserError) throw error;
  }
}
