import { existsSync, statSync } from "node:fs";
import { pino } from "pino";
import { requestSocketUrl } from "../slack/app-token.ts";
import { createClient } from "../slack/client.ts";
import { failureOf } from "../slack/failure.ts";
import { checkTeam, type Identity, identify } from "../slack/identity.ts";
import { readManifest } from "../slack/manifest.ts";
import { writing } from "../store/database.ts";
import { checkIntegrity } from "../store/database-error.ts";
import { countEvents } from "../store/inbox.ts";
import { voteTotals } from "../store/votes.ts";
import { UserError } from "../user-error.ts";
import { counted } from "../wording.ts";
import { ENV_FILE } from "./env-file.ts";
import { databasePath } from "./settings.ts";
import { type SlackSettings, slackSettings } from "./slack-settings.ts";
import { withWorkspace } from "./with-workspace.ts";

export interface Finding {
  ok: boolean;
  says: string;
}

const silent = pino({ level: "silent" });

/** Runs each check that the earlier ones make possible. A check returns good news, or throws what to fix. */
export async function examine(): Promise<Finding[]> {
  const findings: Finding[] = [];
  const check = async (run: () => string | Promise<string>): Promise<void> => {
    try {
      findings.push({ ok: true, says: await run() });
    } catch (error) {
      if (!(error instanceof UserError) && !failureOf(error)) throw error;
      const unreachable = "Slack is not answering: check this machine's network and SLACK_API_URL, then try again.";
      findings.push({ ok: false, says: error instanceof UserError ? error.message : unreachable });
    }
  };

  const known: { settings?: SlackSettings; identity?: Identity } = {};
  await check(async () => {
    known.settings = slackSettings();
    known.identity = await identify(createClient(known.settings.botToken, known.settings.apiUrl, silent));
    return `The bot token works, for the workspace ${known.identity.teamName}.`;
  });
  const { settings, identity } = known;
  if (identity) await check(() => checkScopes(identity));
  if (settings) await check(() => checkConnection(settings));
  await check(() => checkDatabase(identity));
  for (const path of [databasePath(), ENV_FILE].filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())) {
    await check(() => checkPrivate(path));
  }
  return findings;
}

function checkScopes({ scopes }: Identity): string {
  const missing = readManifest().oauth_config.scopes.bot.filter((scope) => !scopes.includes(scope));
  if (missing.length === 0) return "The app has every scope that it needs.";
  throw new UserError(`The app lacks ${missing.join(", ")}: add that under OAuth & Permissions, and install it again.`);
}

async function checkConnection({ connection, apiUrl }: SlackSettings): Promise<string> {
  if ("port" in connection) {
    return `HTTP mode, on port ${connection.port}. Only a request from Slack can show that the signing secret is right.`;
  }
  await requestSocketUrl(createClient(connection.appToken, apiUrl, silent));
  return "The app token works, for Socket Mode.";
}

async function checkDatabase(identity: Identity | undefined): Promise<string> {
  if (!existsSync(databasePath())) return `The database will be created at ${databasePath()}.`;
  return withWorkspace((workspace) => {
    const { db, path } = workspace;
    checkIntegrity(db.$client);
    if (identity) checkTeam(workspace, identity);
    const setAside = writing(db, () => countEvents(db, "failed"));
    if (setAside > 0) {
      throw new UserError(
        `${counted(setAside, "event")} kept failing: see the bot's log, and restart it to try again.`,
      );
    }
    return `The database ${path} is sound, and holds ${counted(voteTotals(db).votes, "vote")}.`;
  });
}

function checkPrivate(path: string): string {
  const isShared = process.platform !== "win32" && (statSync(path).mode & 0o077) !== 0;
  if (isShared) throw new UserError(`Other users can read ${path}: run chmod 600 on it.`);
  return `Only its owner can read ${path}.`;
}
