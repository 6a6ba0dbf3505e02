// 100 events a second for a minute at the real `jobsift serve`, with Slack's real pacing, while people ask for
// statistics and upload files and the host trains a new base.
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import { type LocalSlack, startLocalSlack } from "../src/playground/local-slack/local-slack.ts";
import type { Person } from "../src/playground/local-slack/person.ts";
import type { Message } from "../src/playground/local-slack/shapes.ts";
import { EMOJI } from "../src/slack/views/emoji.ts";
import { BotProcess, settingsFor } from "./crashes/bot-process.ts";
import { timeCommand } from "./product/command.ts";
import { fillDatabase, PEOPLE } from "./product/fill-database.ts";
import { percentile, readInputs } from "./product/inputs.ts";

const EVENTS = 6000;
const GAP_MS = 10;

const inputs = await readInputs("bench:load");
const table = Buffer.from(stringify(inputs.ford.slice(0, 20_000), { header: true }));
const results: Record<string, object> = {};
for (const sentences of [100_000, 1_000_000]) {
  const database = inputs.scratch(`${sentences}.db`);
  await fillDatabase(database, inputs, sentences);
  results[`${sentences} sentences, ${sentences / 10} votes`] = await runLoad(database);
}
console.log(results);

async function runLoad(database: string): Promise<object> {
  const slack = await startLocalSlack();
  const acknowledgements = timeAcknowledgements(slack);
  const bot = new BotProcess({ ...settingsFor(slack, dirname(database)), JOBSIFT_DB: database });
  const monitor = await bot.monitor;
  const metric = async (name: string): Promise<number> => {
    const metrics = await (await fetch(`${monitor}/metrics`)).text();
    return Number(new RegExp(`^${name} (.+)`, "m").exec(metrics)?.[1]);
  };

  const act = crowd(slack);
  const megabytes: Promise<number>[] = [];
  const chores: Promise<unknown>[] = [];
  const start = performance.now();
  for (let event = 1; event <= EVENTS; event++) {
    await sleep(start + event * GAP_MS - performance.now());
    act(event);
    const person = slack.person(`U${event % PEOPLE}`);
    if (event % 500 === 250) chores.push(person.command("/nb-stats"));
    if (event === 1000) person.say("", { files: [{ name: "table.csv", bytes: table }] });
    if (event === 1500) person.say("", { files: [{ name: "posting.html", bytes: Buffer.from(inputs.postings[0]) }] });
    if (event === 2500) chores.push(timeCommand(database, ["train", resolve(inputs.fordPath)]));
    if (event % 1000 === 0) megabytes.push(metric("process_resident_memory_bytes").then((bytes) => bytes >> 20));
  }
  await Promise.all([...chores, slack.events.settled()]);
  const result = {
    "events, with the echoes of the bot's own": acknowledgements.length,
    "acknowledged in ms: median, p99, slowest": [0.5, 0.99, 1].map((share) =>
      Math.round(percentile(acknowledgements, share)),
    ),
    "resident MB, every 10 s": await Promise.all(megabytes),
    "events still to handle": await metric("jobsift_events_pending"),
  };
  await bot.stop("SIGTERM");
  await slack.stop();
  return result;
}

function timeAcknowledgements({ events }: LocalSlack): number[] {
  const times: number[] = [];
  const deliver = events.deliver.bind(events);
  events.deliver = async (payload) => {
    const start = performance.now();
    const acknowledged = await deliver(payload);
    times.push(acknowledged ? performance.now() - start : Number.POSITIVE_INFINITY);
    return acknowledged;
  };
  return times;
}

/** Of every twenty events, one is a whole posting, four are sentences, and the rest are reactions and removals. */
function crowd(slack: LocalSlack): (event: number) => void {
  const said: { person: Person; message: Message }[] = [];
  const emoji = Object.values(EMOJI);
  return (event) => {
    const person = slack.person(`U${(event * 7 + Math.floor(event / PEOPLE)) % PEOPLE}`);
    if (event % 20 === 0) person.say(inputs.postings[(event / 20) % inputs.postings.length]);
    else if (event % 5 === 1) said.push({ person, message: person.say(inputs.ford[inputs.ford.length - event].text) });
    else {
      const { person: author, message } = said[Math.max(0, said.length - 1 - (event % 17))];
      const standing = message.reactions?.[0]?.name;
      if (standing) author.unreact(message, standing);
      else author.react(message, emoji[event % emoji.length]);
    }
  };
}
