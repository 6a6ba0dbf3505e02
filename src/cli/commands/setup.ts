import { Command } from "commander";
import { UserError } from "../../user-error.ts";
import { saveSettings } from "../env-file.ts";
import { examplesHelp } from "../options.ts";
import { note } from "../terminal.ts";

export const setupCommand = new Command("setup")
  .summary("create the Slack app and save its tokens")
  .description(
    "Prints a link that creates the app, asks for its tokens without showing them, and writes a private .env.",
  )
  .option("--url <address>", "use HTTP mode, at this public https address, in place of Socket Mode")
  .addHelpText("after", examplesHelp("jobsift setup", "jobsift setup --url https://jobsift.example.com"))
  .action(async ({ url }: { url?: string }): Promise<void> => {
    const { createAppLink } = await import("../../slack/manifest.ts");
    const { APP_TOKEN, askForSecrets, BOT_TOKEN, SIGNING_SECRET } = await import("../secrets.ts");
    const link = createAppLink(url === undefined ? undefined : requestUrl(url));
    note("1. Open this link, choose your workspace, and press Create:");
    console.log(`\n${link}\n`);
    const secrets = await askForSecrets([BOT_TOKEN, url ? SIGNING_SECRET : APP_TOKEN], 2);
    // An app token left from before would keep the bot in Socket Mode.
    saveSettings(url ? { ...secrets, SLACK_APP_TOKEN: undefined } : secrets);
    note("Saved in .env, which only you can read. Check it with `jobsift doctor`, and start with `jobsift serve`.");
    if (url) note("Once it runs, press Retry beside the Request URL under Event Subscriptions.");
  });

function requestUrl(address: string): string {
  if (!address.startsWith("https://") || !URL.canParse(address)) {
    throw new UserError(`Slack needs a public https address, not "${address}": give one, or leave out --url.`);
  }
  return `${address.replace(/(\/slack\/events)?\/?$/, "")}/slack/events`;
}
