import type { App } from "@slack/bolt";
import type { Bot } from "../bot.ts";
import { listenToDigests } from "./digest.ts";
import { listenToHome } from "./home.ts";
import { listenToMessages } from "./messages.ts";
import { listenToModals } from "./modals.ts";
import { listenToReactions } from "./reactions.ts";
import { listenToStats } from "./stats.ts";

export function listen(app: App, bot: Bot): void {
  listenToMessages(app, bot);
  listenToReactions(app, bot);
  listenToDigests(app, bot);
  listenToModals(app, bot);
  listenToHome(app, bot);
  listenToStats(app, bot);

  // The event may be about another token, or an installation that has been replaced, so ask Slack about this one.
  // A revoked token fails the call, which ends the bot.
  app.event(/^(app_uninstalled|tokens_revoked)$/, async () => void (await bot.client.auth.test()));
}
