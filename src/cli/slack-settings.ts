import type { ConnectionSettings } from "../slack/connect.ts";
import { UserError } from "../user-error.ts";
import { portSetting, setting } from "./settings.ts";

export interface SlackSettings {
  botToken: string;
  connection: ConnectionSettings;
  apiUrl: string;
}

const SLACK_SECRETS = ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET"];

export function hasSlackSettings(): boolean {
  return [...SLACK_SECRETS, "SLACK_API_URL"].some(setting);
}

export function slackSettings(): SlackSettings {
  const [botToken, appToken, signingSecret] = SLACK_SECRETS.map(setting);
  if (!botToken) throw new UserError("SLACK_BOT_TOKEN is not set: run `jobsift setup`, or add it to .env.");
  const apiUrl = setting("SLACK_API_URL")?.replace(/\/?$/, "/") ?? "https://slack.com/api/";
  if (!/^https?:/.test(apiUrl) || !URL.canParse(apiUrl)) {
    throw new UserError("SLACK_API_URL is not a web address: correct it, or remove it to use Slack's own.");
  }
  if (appToken) return { botToken, apiUrl, connection: { appToken } };
  if (signingSecret) return { botToken, apiUrl, connection: { signingSecret, port: portSetting("PORT", 3000) } };
  throw new UserError(
    "SLACK_APP_TOKEN (for Socket Mode) or SLACK_SIGNING_SECRET (for HTTP mode) is not set: run `jobsift setup`, or add one to .env.",
  );
}
