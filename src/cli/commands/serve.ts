import { Command } from "commander";
import { slackSettings } from "../slack-settings.ts";

const SETTINGS = `
Settings, from the environment or .env (\`jobsift setup\` writes them):
  SLACK_BOT_TOKEN       the app's bot token, xoxb-...
  SLACK_APP_TOKEN       an app-level token, xapp-..., for Socket Mode
  SLACK_SIGNING_SECRET  for HTTP mode, on PORT (3000) at /slack/events
  JOBSIFT_DB            the database
  JOBSIFT_MONITOR_PORT  /health and /metrics (9464), on JOBSIFT_MONITOR_HOST (127.0.0.1)`;

async function serve(): Promise<void> {
  const settings = slackSettings();
  await (await import("../run-bot.ts")).runBot(settings);
}

export const serveCommand = new Command("serve")
  .summary("run the Slack bot")
  .description("Runs the bot until it is stopped: in Socket Mode if SLACK_APP_TOKEN is set, else in HTTP mode.")
  .addHelpText("after", SETTINGS)
  .action(serve);
