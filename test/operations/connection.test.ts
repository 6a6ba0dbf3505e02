import { createHmac } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { nextCalls, rateLimited, refusal, SERVER_ERROR } from "../support/faults.ts";
import { logged, monitorPage, openHost } from "../support/host.ts";
import { MODES, openOffice } from "../support/office.ts";
import { DEGREE, DUTY } from "../support/postings.ts";

const OPEN = "apps.connections.open";

describe("Socket Mode", () => {
  test("a refresh and failures to reconnect lose no reply, and a stop in mid-reconnect is clean", async () => {
    const host = await openHost({ speed: 1000 });
    const { slack } = host;
    const bot = await host.serve();
    const failOpening = (outcome) => {
      slack.intercept = (call, perform) => (call.method === OPEN && outcome) || perform();
    };
    failOpening(SERVER_ERROR);
    slack.sockets.refresh();
    await expect.poll(async () => (await monitorPage(bot, "/health")).status).toBe(503);
    failOpening(undefined);
    await host.ask(DEGREE);
    expect((await monitorPage(bot, "/health")).status).toBe(200);

    failOpening("drop");
    slack.sockets.refresh();
    await logged(bot, /unknown-outcome.*Could not open a socket/);
    expect(await bot.stop("SIGTERM")).toBe(0);
  });

  test("a dropped socket is replaced, within Slack's limit, and what was said meanwhile is answered", async () => {
    const office = await openOffice();
    office.interfere(nextCalls(OPEN, rateLimited(1), refusal("internal_error")));
    office.slack.sockets.drop();
    expect(await office.ask(office.recruiter, DEGREE)).toHaveLength(1);
    const [, refused, next] = office.calls.filter(({ method }) => method === OPEN);
    expect(next.at - refused.at).toBeGreaterThanOrEqual(1000);
  });

  test("a socket that never says hello is given up for another", async () => {
    const office = await openOffice();
    const silent = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    onTestFinished(() => silent.close());
    await once(silent, "listening");
    const url = `ws://127.0.0.1:${(silent.address() as AddressInfo).port}`;
    office.interfere(nextCalls(OPEN, { body: { ok: true, url } }));
    await office.restart();
    expect(await office.ask(office.recruiter, DEGREE)).toHaveLength(1);
  });

  test("a forgotten process that would take some of the events is warned of", async () => {
    const office = await openOffice();
    const warnings = () => office.logs.filter(({ msg }) => msg.startsWith("Another process is connected"));
    expect(warnings()).toEqual([]);
    await office.stop();
    await once(new WebSocket(office.slack.sockets.methods[OPEN].run({}).url), "message");
    await office.start();
    expect(warnings()).toHaveLength(1);
  });

  test("an app token that is revoked ends the bot with a clear message when it next reconnects", async () => {
    const host = await openHost();
    const bot = await host.serve();
    host.slack.intercept = nextCalls(OPEN, refusal("invalid_auth"));
    host.slack.sockets.refresh();
    expect(await host.failureOf(bot)).toMatch(/^Slack does not accept SLACK_APP_TOKEN \(invalid_auth\): under Basic/);
  });

  test("an app token of the wrong kind is refused, not retried", async () => {
    const office = await openOffice();
    office.interfere(nextCalls(OPEN, refusal("not_allowed_token_type")));
    await expect(office.restart()).rejects.toThrow("does not accept SLACK_APP_TOKEN (not_allowed_token_type)");
  });
});

test("in HTTP mode a wrong, missing or stale signature is refused, and Slack's own check is answered", async () => {
  const host = await openHost({ mode: "http" });
  const { slack, recruiter } = host;
  await host.serve();
  const send = (payload, { secret = slack.signingSecret, ageSeconds = 0 } = {}) => {
    const [body, time] = [JSON.stringify(payload), String(Math.floor(Date.now() / 1000) - ageSeconds)];
    const signature = `v0=${createHmac("sha256", secret).update(`v0:${time}:${body}`).digest("hex")}`;
    const signed = secret ? { "x-slack-request-timestamp": time, "x-slack-signature": signature } : {};
    return fetch(host.requestUrl, { method: "POST", body, headers: { "content-type": "application/json", ...signed } });
  };
  const [paste] = slack.events.withhold(() => recruiter.say(DUTY));
  for (const flaw of [{ secret: "another" }, { secret: "" }, { ageSeconds: 360 }]) {
    expect((await send(paste, flaw)).status).toBe(401);
  }
  expect(await (await send({ type: "url_verification", challenge: "abc" })).json()).toEqual({ challenge: "abc" });
  const card = await host.ask(DEGREE);
  expect(recruiter.messages().filter(({ bot_id }) => bot_id)).toEqual([card]);
});

describe.each(MODES)("in %s mode", (mode) => {
  test("a revoked bot token ends the bot with a clear message, and the reply waits for a new one", async () => {
    const host = await openHost({ mode });
    const bot = await host.serve();
    host.slack.intercept = nextCalls("chat.postMessage", ...Array(10).fill(refusal("token_revoked")));
    host.recruiter.say(DEGREE);
    expect(await host.failureOf(bot)).toMatch(/^Slack does not accept SLACK_BOT_TOKEN \(token_revoked\): install/);
    host.slack.intercept = (_call, perform) => perform();
    await host.serve();
    await host.answerShowing(DEGREE);
  });

  test("news of an uninstall ends the bot only if Slack confirms it", async () => {
    const office = await openOffice({ mode });
    const { events } = office.slack;
    await events.deliver(events.wrap({ type: "tokens_revoked", tokens: { oauth: ["URECRUITER"] } }));
    expect(await office.ask(office.recruiter, DEGREE)).toHaveLength(1);
    office.interfere(() => refusal("account_inactive"));
    await events.deliver(events.wrap({ type: "app_uninstalled" }));
    expect((await office.bot.failure).message).toContain("SLACK_BOT_TOKEN (account_inactive)");
  });
});

test("the token is checked once, not for each event", async () => {
  const office = await openOffice();
  await office.ask(office.recruiter, `${DEGREE}\n${DUTY}`);
  expect(office.calls.filter(({ method }) => method === "auth.test")).toHaveLength(1);
});
