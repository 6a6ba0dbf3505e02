import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { splitOf } from "../../src/model/split.ts";
import { type LocalSlack, startLocalSlack } from "../../src/playground/local-slack/local-slack.ts";
import { splitPosting } from "../../src/posting/split-posting.ts";
import { openWorkspace } from "../../src/service/open-workspace.ts";
import { importVotes } from "../../src/service/voting.ts";
import { startBot } from "../../src/slack/start-bot.ts";
import { countEvents } from "../../src/store/inbox.ts";
import { countJobs } from "../../src/store/outbox.ts";
import { type Inputs, percentile } from "./inputs.ts";
import type { Row } from "./time-commands.ts";

const ROUNDS = 300;
/** Fast enough that pacing plays no part. */
const SPEED = 10_000;

/** The bot and the local Slack share this process, so the times include Slack's own share. */
export async function timeBot({ ford, postings, scratch }: Inputs): Promise<Row[]> {
  const workspace = await openWorkspace(scratch("trained.db"));
  importVotes(workspace, ford.filter(({ text }) => splitOf(text) !== "test").slice(0, 10_500));
  const slack = await startLocalSlack({ speed: Number.POSITIVE_INFINITY });
  const { apiUrl, botToken, appToken } = slack;
  const logger = pino({ level: "silent" });
  const bot = await startBot({ workspace, apiUrl, botToken, connection: { appToken }, logger, speed: SPEED });

  const time = async (method: string, act: () => unknown): Promise<number> => {
    const start = performance.now();
    const [calledAt] = await Promise.all([nextCall(slack, method), act()]);
    do await sleep(5);
    while (countJobs(workspace.db) + countEvents(workspace.db, "pending") > 0);
    return calledAt - start;
  };
  const lines = postings.flatMap(splitPosting).map(({ text }) => text);
  const [pastes, votes, undos, reports]: number[][] = [[], [], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const person = slack.person(`U${round}`);
    pastes.push(await time("chat.postMessage", () => person.say(lines.slice(60 * round, 60 * (round + 1)).join("\n"))));
    const card = person.messages().at(2);
    if (!card) continue;
    votes.push(await time("chat.update", () => person.react(card, "handshake")));
    if (round % 15 === 0) reports.push(await time("response_url", () => person.command("/nb-stats")));
    undos.push(await time("chat.update", () => person.unreact(card, "handshake")));
  }
  await bot.stop();
  await slack.stop();
  workspace.close();

  const spread = (times: number[]): string =>
    `median ${percentile(times, 0.5).toFixed(0)} ms, p99 ${percentile(times, 0.99).toFixed(0)} ms`;
  return [
    ["Paste of 60 sentences to its digest", spread(pastes), "p99 50 ms"],
    ["Reaction, or its removal, to the card's update", spread([...votes, ...undos]), "p99 25 ms"],
    ["`/nb-stats` right after a vote, slowest", `${Math.max(...reports).toFixed(0)} ms`, "200 ms"],
  ];
}

function nextCall(slack: LocalSlack, method: string): Promise<number> {
  return new Promise((resolve) => {
    slack.intercept = (call, perform) => {
      if (call.method === method) resolve(performance.now());
      return perform();
    };
  });
}
