import { copyFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { BotProcess, settingsFor } from "../../bench/crashes/bot-process.ts";
import { startLocalSlack } from "../../src/playground/local-slack/local-slack.ts";
import { freePort } from "./free-port.ts";
import { scratchCli } from "./run-cli.ts";
import { visibleText } from "./visible-text.ts";
import { newDatabase } from "./workspace.ts";

/** A machine on which the built command runs as its own process, with a local Slack and one person in it. */
export async function openHost({ mode = "socket", withDatabase = true, ...slackOptions } = {}) {
  const { folder, database, run, write } = scratchCli();
  if (withDatabase) copyFileSync(await newDatabase(), database);
  const port = mode === "http" ? await freePort() : undefined;
  const requestUrl = port && `http://127.0.0.1:${port}/slack/events`;
  const retryDelays = Array(300).fill(100);
  const slack = await startLocalSlack({ speed: Infinity, requestUrl, retryDelays, ...slackOptions });
  onTestFinished(() => slack.stop());
  const settings = settingsFor(slack, folder, port);
  const recruiter = slack.person("URECRUITER");

  function launch(env = {}, wrapper = []) {
    const bot = new BotProcess({ ...settings, ...env }, wrapper);
    onTestFinished(() => bot.stop("SIGKILL"));
    return bot;
  }

  /** Resolves once the bot is connected. */
  async function serve(env = {}, wrapper = []) {
    const bot = launch(env, wrapper);
    if (!(await bot.monitor)) throw new Error(`The bot did not start:\n${bot.lines.join("\n")}`);
    return bot;
  }

  /** The last words of a bot that must fail. */
  async function failureOf(bot) {
    expect(await bot.ended).toBe(1);
    return bot.lines.at(-1);
  }

  /** Waits for the bot's message that shows this text. */
  async function answerShowing(text, person = recruiter) {
    const find = () => person.timeline().findLast((message) => message.bot_id && visibleText(message).includes(text));
    await expect.poll(find).toBeDefined();
    return find();
  }

  return {
    slack,
    folder,
    database,
    settings,
    requestUrl,
    recruiter,
    write,
    launch,
    serve,
    failureOf,
    answerShowing,
    jobsift: (args, { env = {}, input = "" } = {}) => run(args, { input, env: { ...settings, ...env } }),

    ask(text, person = recruiter) {
      person.say(text);
      return answerShowing(text, person);
    },
  };
}

export async function monitorPage(bot, path) {
  const response = await fetch(`${await bot.monitor}${path}`);
  return { status: response.status, text: await response.text() };
}

export const shows = (message, text) => expect.poll(() => visibleText(message)).toMatch(text);

export const logged = (bot, text) => expect.poll(() => bot.lines.join("\n")).toMatch(text);
