import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { expect, test } from "vitest";
import { scratchCli } from "../support/run-cli.ts";
import { runPlayground } from "./run-playground.ts";

async function statusOf(url, headers, method = "GET") {
  const [response] = await once(request(url, { method, headers, agent: false }).end(), "response");
  response.destroy();
  return response.statusCode;
}

test("without Slack settings, start opens the playground on a database of its own, and Ctrl-C ends it", async () => {
  const { cli, url, stop } = await runPlayground({ command: "start", env: { JOBSIFT_DB: "" } });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await fetch(url)).text()).toContain("jobsift playground");

  const { code, stderr } = await stop();
  const [, database] = stderr.match(/kept in (.*playground\.db)/);
  expect(database.startsWith(cli.folder) && existsSync(database)).toBe(true);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining("No Slack settings"), expect.any(String)]);
  expect(code).toBe(0);
});

test("it answers only its own page", async () => {
  const { url } = await runPlayground();
  const { port } = new URL(url);
  const state = `${url}/state?person=UYOU`;
  expect(await statusOf(state, { origin: url })).toBe(200);
  expect(await statusOf(state, { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(state, { host: `example.com:${port}` })).toBe(403);
  for (const origin of ["https://example.com", "http://127.0.0.1:1", "null"]) {
    expect(await statusOf(`${url}/act?person=UYOU`, { origin }, "POST")).toBe(403);
  }
  expect((await fetch(url)).headers.get("content-security-policy")).toContain("default-src 'none'");
});

test("a port that is in use is named", async () => {
  const { port } = new URL((await runPlayground()).url);
  const { code, stderr } = await scratchCli().run(["playground"], { env: { PORT: port } });
  expect(stderr).toContain(`Port ${port} is in use: set PORT to another.`);
  expect(code).toBe(1);
});
