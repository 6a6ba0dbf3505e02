import type { WebClient } from "@slack/web-api";
import type { Workspace } from "../service/workspace.ts";
import { readMeta } from "../store/meta.ts";
import { UserError } from "../user-error.ts";
import { botTokenRefused, failureOf } from "./failure.ts";

export interface Identity {
  userId: string;
  botId: string;
  teamId: string;
  teamName: string;
  enterpriseId: string | undefined;
  scopes: string[];
}

/** Asks Slack whom the bot token belongs to. */
export async function identify(client: WebClient): Promise<Identity> {
  if (!client.token?.startsWith("xoxb-")) {
    throw new UserError(
      "SLACK_BOT_TOKEN must start with xoxb-: copy the Bot User OAuth Token from OAuth & Permissions.",
    );
  }
  const auth = await client.auth.test().catch((error: unknown) => {
    const failure = failureOf(error);
    if (failure?.kind === "refused" && failure.code.startsWith("http_")) {
      throw new UserError(`${client.slackApiUrl} does not answer as Slack does: correct or remove SLACK_API_URL.`);
    }
    throw failure && "code" in failure ? botTokenRefused(failure.code) : error;
  });
  return {
    userId: auth.user_id as string,
    botId: auth.bot_id as string,
    teamId: auth.team_id as string,
    teamName: auth.team as string,
    enterpriseId: auth.enterprise_id,
    scopes: auth.response_metadata?.scopes ?? [],
  };
}

export function checkTeam({ db, path }: Workspace, { teamId }: Identity): void {
  const owner = readMeta(db, "team") ?? teamId;
  if (owner === teamId) return;
  throw new UserError(
    `The database ${path} belongs to the Slack workspace ${owner}, not ${teamId}: set JOBSIFT_DB to another file.`,
  );
}
