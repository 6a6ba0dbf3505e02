import { App, LogLevel, SocketModeReceiver } from "@slack/bolt";
import { WebClient } from "@slack/web-api";
import { onTestFinished } from "vitest";
import { startLocalSlack } from "../../src/playground/local-slack/local-slack.ts";
import { freePort } from "../support/free-port.ts";

const quiet = {
  debug() {},
  info() {},
  warn() {},
  error() {},
  setLevel() {},
  setName() {},
  getLevel: () => LogLevel.ERROR,
};

export function clientOf(slack, token = slack.botToken) {
  const options = { slackApiUrl: slack.apiUrl, retryConfig: { retries: 0 }, rejectRateLimitedCalls: true };
  return new WebClient(token, { ...options, logger: quiet });
}

/** A local Slack with two people, and a Web API client for its bot. */
export async function openSlack(options = {}) {
  const slack = await startLocalSlack({ speed: Number.POSITIVE_INFINITY, ...options });
  onTestFinished(() => slack.stop());
  return { slack, client: clientOf(slack), first: slack.person("U1"), second: slack.person("U2") };
}

/** The same, with a Bolt app that has no listeners yet and records every event it is sent. */
export async function openSlackWithApp(mode, options = {}) {
  const port = await freePort();
  const requestUrl = mode === "http" ? `http://127.0.0.1:${port}/slack/events` : undefined;
  const opened = await openSlack({ requestUrl, ...options });
  const { apiUrl, appToken, botToken, signingSecret } = opened.slack;
  const installerOptions = { clientOptions: { slackApiUrl: apiUrl } };
  const connection = requestUrl
    ? { signingSecret }
    : { receiver: new SocketModeReceiver({ appToken, installerOptions, clientPingTimeout: 500, logger: quiet }) };
  const clientOptions = { slackApiUrl: apiUrl, retryConfig: { retries: 0 } };
  const app = new App({ ...connection, token: botToken, clientOptions, ignoreSelf: false, logger: quiet });
  const received = [];
  app.event(/./, async ({ body, context }) => void received.push({ ...body, retry: context.retryNum ?? 0 }));
  await app.start({ port, host: "127.0.0.1" });
  onTestFinished(() => app.stop());
  return { ...opened, app, received, events: () => received.map(({ event }) => event) };
}
