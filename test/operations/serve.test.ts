import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { heldCall, nextCalls, SERVER_ERROR } from "../support/faults.ts";
import { logged, monitorPage, openHost, shows } from "../support/host.ts";
import { MODES } from "../support/office.ts";
import { DEGREE, DUTY } from "../support/postings.ts";

describe.each(MODES)("in %s mode", (mode) => {
  test("a first start keeps its files, logs, health and metrics private", async () => {
    const host = await openHost({ mode, withDatabase: false });
    const { slack, recruiter } = host;
    const bot = await host.serve({ JOBSIFT_DB: "data/jobsift.db" });
    slack.intercept = nextCalls("chat.update", SERVER_ERROR);
    const card = await host.ask(DEGREE);
    recruiter.react(card, "wrench");
    await logged(bot, "Could not send a message");

    const permissions = (path) => (statSync(join(host.folder, "data", path)).mode & 0o777).toString(8);
    expect([".", ...readdirSync(join(host.folder, "data"))].map(permissions).join()).toBe("700,600,600,600,600");

    expect(await bot.monitor).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await monitorPage(bot, "/health")).toEqual({ status: 200, text: "ok\n" });
    const { text: metrics } = await monitorPage(bot, "/metrics");
    expect(metrics).toContain("\njobsift_votes 1\n");
    expect(metrics).toContain('\njobsift_sends_total{kind="update",outcome="unavailable"} 1\n');
    expect(metrics).toContain("\nprocess_resident_memory_bytes ");
    for (const path of host.requestUrl ? ["/health", "/metrics"] : []) {
      expect((await fetch(new URL(path, host.requestUrl))).status).toBe(404);
    }

    for (const line of bot.lines)
      expect(Object.keys(JSON.parse(line))).toEqual(expect.arrayContaining(["time", "msg"]));
    for (const secret of ["nursing", slack.botToken, slack.appToken, slack.signingSecret]) {
      expect(bot.lines.join() + metrics).not.toContain(secret);
    }
  });

  test("SIGTERM, even twice, lets what is under way and queued go out, and then exits", async () => {
    const host = await openHost({ mode });
    const bot = await host.serve();
    const first = heldCall();
    host.slack.intercept = nextCalls("chat.postMessage", first.outcome);
    host.recruiter.say(`${DEGREE}\n${DUTY}`);
    await expect.poll(() => first.isWaiting).toBe(true);
    bot.child.kill("SIGTERM");
    await logged(bot, "Stopping");
    first.release();
    expect(await bot.stop("SIGTERM")).toBe(0);
    expect(host.recruiter.messages().filter(({ bot_id }) => bot_id)).toHaveLength(2);
    expect(readdirSync(host.folder)).toEqual(["jobsift.db", "jobsift.db-lock"]);
  });
});

test.each(["auth.test", "apps.connections.open"])("SIGTERM ends a bot that is still waiting for %s", async (method) => {
  const host = await openHost();
  host.slack.intercept = (call, perform) => (call.method === method ? SERVER_ERROR : perform());
  const bot = host.launch();
  await logged(bot, "will keep trying");
  expect(await bot.stop("SIGTERM")).toBe(0);
});

test("an error that nothing catches ends the bot, and is logged without its message", async () => {
  const host = await openHost();
  const fault = host.write("fault.cjs", 'process.on("SIGUSR2", async () => JSON.parse("nursing"));');
  const bot = await host.serve({ NODE_OPTIONS: `--require ./${fault}` });
  bot.child.kill("SIGUSR2");
  const lastWords = await host.failureOf(bot);
  expect(JSON.parse(lastWords)).toMatchObject({ level: "fatal", error: { type: "SyntaxError" } });
  expect(lastWords).not.toContain("nursing");
});

test("a second bot on one database refuses to start, and a killed one leaves no stale lock", async () => {
  const host = await openHost();
  const first = await host.serve();
  expect(await host.failureOf(host.launch())).toBe(
    `A jobsift bot is already running on ${host.database}: stop it first.`,
  );
  const card = await host.ask(DEGREE);
  await first.stop("SIGKILL");
  await host.serve();
  host.recruiter.react(card, "wrench");
  await shows(card, "Skill · corrected");
});

test.each([
  [{ SLACK_BOT_TOKEN: "" }, "SLACK_BOT_TOKEN is not set"],
  [{ SLACK_BOT_TOKEN: "xoxb-mistyped" }, "Slack does not accept SLACK_BOT_TOKEN (invalid_auth)"],
  [{ SLACK_APP_TOKEN: "xoxb-in-the-wrong-place" }, "SLACK_APP_TOKEN (it does not start with xapp-)"],
])("%j is refused in one sentence, and leaves no database behind", async (env, message) => {
  const host = await openHost({ withDatabase: false });
  const bot = host.launch(env);
  expect(await host.failureOf(bot)).toContain(message);
  expect(bot.lines).toHaveLength(1);
  expect(readdirSync(host.folder)).toEqual([]);
});

test("a port that is taken is named: the bot's own ends it, and the monitor's does not", async () => {
  const host = await openHost({ mode: "http" });
  const { port } = new URL(host.slack.apiUrl);
  expect(await host.failureOf(host.launch({ PORT: port }))).toContain(`Cannot listen on port ${port} (EADDRINUSE)`);
  await logged(host.launch({ JOBSIFT_MONITOR_PORT: port }), "set JOBSIFT_MONITOR_PORT to a free port");
  await host.ask(DEGREE);
});
