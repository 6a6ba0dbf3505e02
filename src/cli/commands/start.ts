import { Command } from "commander";
import { hasSlackSettings } from "../slack-settings.ts";
import { note } from "../terminal.ts";

/** What `npm start` runs. With only some of the settings, `serve` names the missing one and stops. */
export const startCommand = new Command("start").action(async (_options: object, command: Command): Promise<void> => {
  const name = hasSlackSettings() ? "serve" : "playground";
  if (name === "playground")
    note("No Slack settings found, so this is the playground. `npx jobsift setup` connects Slack.");
  await command.parent?.parseAsync([name], { from: "user" });
});
