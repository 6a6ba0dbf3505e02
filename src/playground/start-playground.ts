import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import type { Workspace } from "../service/workspace.ts";
import { type RunningBot, startBot } from "../slack/start-bot.ts";
import { waitUntil } from "../slack/wait-until.ts";
import { type LocalSlack, startLocalSlack } from "./local-slack/local-slack.ts";
import { servePage } from "./page-server.ts";
import { SAMPLES } from "./samples.ts";

export interface Playground extends Pick<RunningBot, "failure" | "stop"> {
  url: string;
}

/** Slack's pace of one post a second would only keep a visitor waiting. */
const SPEED = 10;

/** The real bot, connected by Socket Mode to a local Slack with a page in front of it. */
export async function startPlayground(workspace: Workspace, port: number, logger: Logger): Promise<Playground> {
  const slack = await startLocalSlack({ speed: SPEED });
  furnish(slack);
  const { apiUrl, botToken, appToken } = slack;
  let bot: RunningBot | undefined;
  const stopBotAndSlack = async (): Promise<void> => {
    await bot?.stop();
    await waitUntil(() => slack.sockets.count === 0, 1000); // Cutting the bot's goodbye short would log an error.
    await slack.stop();
  };
  try {
    const connection = { appToken };
    bot = await startBot({ workspace, botToken, connection, apiUrl, logger, speed: SPEED, isTrial: true });
    const page = await servePage(slack, port);
    return {
      url: `http://127.0.0.1:${(page.address() as AddressInfo).port}`,
      failure: bot.failure,
      stop(): Promise<void> {
        page.close().closeAllConnections();
        return stopBotAndSlack();
      },
    };
  } catch (error) {
    await stopBotAndSlack();
    throw error;
  }
}

function furnish(slack: LocalSlack): void {
  const you = slack.person("UYOU", { name: "You" });
  const teammate = slack.person("UTEAMMATE", { name: "Teammate" });
  slack.addChannel("hiring", [you, teammate]);
  const general = slack.addChannel("general", [you, teammate], { withBot: false });
  teammate.say(SAMPLES["Shop manager"], { channel: general });
}
