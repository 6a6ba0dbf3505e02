import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { startLocalSlack } from "../../src/playground/local-slack/local-slack.ts";
import { openWorkspace } from "../../src/service/open-workspace.ts";
import { startBot } from "../../src/slack/start-bot.ts";
import { countEvents } from "../../src/store/inbox.ts";
import { countJobs } from "../../src/store/outbox.ts";
import { freePort } from "./free-port.ts";
import { newDatabase } from "./workspace.ts";

export const MODES = ["socket", "http"];

/** The real bot, on a new database unless one is given, in a local Slack with two people and a public channel. */
export async function openOffice({ mode = "socket", speed = 200, database = "", ...slackOptions } = {}) {
  const path = database || (await newDatabase());
  const port = mode === "http" ? await freePort() : undefined;
  const requestUrl = port && `http://127.0.0.1:${port}/slack/events`;
  const slack = await startLocalSlack({ speed, requestUrl, ...slackOptions });
  const [recruiter, manager] = [slack.person("URECRUITER"), slack.person("UMANAGER")];
  const logs = [];
  const calls = [];

  const office = {
    slack,
    path,
    port,
    recruiter,
    manager,
    hiring: slack.addChannel("hiring", [recruiter, manager]),
    logs,
    /** Every call that the bot has made. */
    calls,
    workspace: undefined,
    bot: undefined,

    /** Lets `fault` answer the bot's calls, as the local Slack's `intercept` does. Without one, Slack behaves. */
    interfere(fault = (_call, perform) => perform()) {
      slack.intercept = (call, perform) => {
        calls.push({ ...call, at: Date.now() });
        return fault(call, perform);
      };
    },

    async start() {
      office.workspace = await openWorkspace(path);
      office.bot = await startBot({
        workspace: office.workspace,
        botToken: slack.botToken,
        connection: port ? { signingSecret: slack.signingSecret, port } : { appToken: slack.appToken },
        apiUrl: slack.apiUrl,
        logger: pino({}, { write: (line) => logs.push(JSON.parse(line)) }),
        speed,
      });
    },

    async stop() {
      await office.bot?.stop();
      office.bot = undefined;
      office.workspace.close();
    },

    async restart() {
      await office.stop();
      await office.start();
    },

    /** Waits until Slack and the bot have nothing left to tell each other. */
    async settle() {
      const isQuiet = async () => {
        const callsBefore = calls.length;
        await slack.events.settled();
        const { db } = office.workspace;
        return countEvents(db, "pending") + countJobs(db) + calls.length - callsBefore === 0;
      };
      await expect.poll(isQuiet, { interval: 5 }).toBe(true);
    },

    /** Does something as a person, and returns what the bot then posts that they can see in that conversation. */
    async answersTo(person, act, channel = person.dm) {
      const before = new Set(person.timeline(channel));
      await act();
      await office.settle();
      return person.timeline(channel).filter((message) => message.bot_id && !before.has(message));
    },

    ask: (person, text, options = {}) => office.answersTo(person, () => person.say(text, options), options.channel),

    command: (person, line, channel?) => office.answersTo(person, () => person.command(line, { channel }), channel),

    async react(person, message, emoji) {
      return office.answersTo(person, () => person.react(message, emoji), message.channel);
    },

    async unreact(person, message, emoji) {
      person.unreact(message, emoji);
      await office.settle();
    },

    async press(person, surface, button, place?) {
      await person.press(surface, button, place);
      await office.settle();
    },

    async choose(person, surface, option, place?) {
      await person.choose(surface, option, place);
      await office.settle();
    },

    async openHome(person) {
      person.openHome();
      await office.settle();
      return person.home;
    },
  };

  office.interfere();
  onTestFinished(async () => {
    await office.stop();
    await slack.stop();
  });
  await office.start();
  return office;
}
