import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { JOBSIFT } from "../../bench/crashes/bot-process.ts";
import { readManifest } from "../../src/slack/manifest.ts";
import { SERVER_ERROR } from "../support/faults.ts";
import { openHost } from "../support/host.ts";
import { DEGREE } from "../support/postings.ts";
import { scratchCli } from "../support/run-cli.ts";

const hasLinuxScript = spawnSync("script", ["--version"]).status === 0;
const manifestIn = (stdout) => JSON.parse(new URL(stdout.trim()).searchParams.get("manifest_json"));

test("setup, doctor and serve take a newcomer from nothing to an answer", async () => {
  const host = await openHost({ withDatabase: false });
  const { botToken, appToken } = host.slack;
  const env = { SLACK_BOT_TOKEN: undefined, SLACK_APP_TOKEN: undefined };
  const setup = await host.jobsift(["setup"], { env, input: `${appToken}\n ${botToken} \n${appToken}\n` });
  expect(manifestIn(setup.stdout)).toEqual(readManifest());
  expect(setup.stderr).toContain("That is not a SLACK_BOT_TOKEN, which starts with xoxb-.");
  expect(statSync(join(host.folder, ".env")).mode & 0o777).toBe(0o600);

  await host.serve(env);
  const doctor = await host.jobsift(["doctor"], { env });
  expect(doctor.code).toBe(0);
  expect(doctor.stdout).toMatch(/^(ok .*\n){6}$/);
  await host.ask(DEGREE);
});

test("setup for HTTP mode replaces the old secrets, keeps other settings, and makes the file private", async () => {
  const { folder, run, write } = scratchCli();
  const path = join(
    folder,
    write(".env", "# Ours\r\nPORT=8080\r\nexport SLACK_APP_TOKEN=xapp-old\r\nSLACK_BOT_TOKEN=xoxb-old"),
  );
  const { stdout } = await run(["setup", "--url", "https://jobs.example.com/"], { input: "xoxb-new\n0123abcd4567\n" });
  expect(manifestIn(stdout).settings.interactivity.request_url).toBe("https://jobs.example.com/slack/events");
  expect(readFileSync(path, "utf8")).toBe(
    "# Ours\nPORT=8080\nSLACK_BOT_TOKEN=xoxb-new\nSLACK_SIGNING_SECRET=0123abcd4567\n",
  );
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test.skipIf(!hasLinuxScript).each([
  ["saves them", "xapp-hidden\r", true],
  ["saves nothing after Ctrl-C", "xapp-hidden\x03", false],
])("on a terminal, setup shows nothing of the tokens, and %s", async (_, lastKeys, isSaved) => {
  const { folder } = scratchCli();
  const command = [...JOBSIFT, "setup"].map((word) => `'${word}'`).join(" ");
  const terminal = spawn("script", ["-qec", command, "/dev/null"], { cwd: folder, env: { PATH: process.env.PATH } });
  onTestFinished(() => terminal.kill("SIGKILL"));
  const closed = once(terminal, "close");
  let screen = "";
  terminal.stdout.on("data", (chunk) => {
    screen += chunk;
  });
  for (const [asked, keys] of ["xoxb-hidden\r", lastKeys].entries()) {
    await expect.poll(() => screen.match(/press Enter/g)?.length).toBe(asked + 1);
    terminal.stdin.write(keys);
  }
  expect((await closed)[0]).toBe(isSaved ? 0 : 1);
  expect(screen).toContain(isSaved ? "Saved in .env" : "nothing was saved");
  expect(screen).not.toContain("hidden");
  expect(existsSync(join(folder, ".env"))).toBe(isSaved);
});

test("doctor names every fault at once, with its remedy", async () => {
  const manifest = readManifest();
  manifest.oauth_config.scopes.bot = manifest.oauth_config.scopes.bot.filter((scope) => scope !== "files:read");
  const host = await openHost({ manifest });
  host.write("jobsift.db", "Notes for Monday's meeting\n".repeat(40));
  chmodSync(join(host.folder, host.write(".env", "")), 0o644);
  const { code, stdout, stderr } = await host.jobsift(["doctor"], { env: { SLACK_APP_TOKEN: "xapp-mistyped" } });
  expect(stdout.match(/^FIX.*/gm)).toEqual([
    expect.stringContaining("The app lacks files:read: add that"),
    expect.stringContaining("does not accept SLACK_APP_TOKEN (invalid_auth)"),
    expect.stringContaining("is damaged or is not a database"),
    expect.stringContaining("Other users can read .env: run chmod 600"),
  ]);
  expect([code, stderr]).toEqual([1, "Found 4 things to fix: see the lines marked FIX.\n"]);
});

test("doctor does not blame the token for an outage, and creates no database", async () => {
  const host = await openHost({ mode: "http", withDatabase: false });
  host.slack.intercept = () => SERVER_ERROR;
  const { stdout } = await host.jobsift(["doctor"]);
  expect(stdout.match(/^FIX.*/gm)).toEqual([expect.stringContaining("Slack is not answering")]);
  expect(existsSync(host.database)).toBe(false);
});
