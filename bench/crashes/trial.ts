import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { type LocalSlack, startLocalSlack } from "../../src/playground/local-slack/local-slack.ts";
import { nameOf } from "../../src/slack/views/emoji.ts";
import { waitUntil } from "../../src/slack/wait-until.ts";
import type { StoredVerdict } from "../../src/store/verdicts.ts";
import { BotProcess, settingsFor } from "./bot-process.ts";
import { Stage, type Story } from "./stories.ts";

export interface TrialOptions {
  /** With none, Slack also delivers each event once and in order. */
  kills: number;
  seed: number;
  /** For HTTP mode. */
  port?: number;
}

export interface Outcome {
  learnt: { votes: unknown[]; verdicts: Verdict[]; counts: unknown[] };
  events: number;
  /** How many copies of its answer each paste got. */
  copies: number[];
  /** Sentences whose card does not show the votes as they ended. */
  staleCards: string[];
  /** Log lines of level error or worse, and anything on standard error that is not a log line. */
  errors: string[];
}

type Chance = () => number;
type Verdict = Pick<StoredVerdict, "text" | "label">;

const PATIENCE_MS = 1_200_000;

/** Plays the stories to the real `jobsift serve`, on a new database, killing it with SIGKILL at random moments. */
export async function runTrial(stories: Story[], { kills, seed, port }: TrialOptions): Promise<Outcome> {
  const requestUrl = port ? `http://127.0.0.1:${port}/slack/events` : undefined;
  const slack = await startLocalSlack({ speed: Infinity, requestUrl, retryDelays: Array(10_000).fill(200) });
  const folder = mkdtempSync(join(tmpdir(), "jobsift-"));
  const settings = settingsFor(slack, folder, port);
  const chance = chances(seed);
  const stage = new Stage(slack);
  const deliveries = kills > 0 ? misbehave(slack, chances(-seed)) : [];
  const lives: BotProcess[] = [];
  const startBot = (): BotProcess => {
    const bot = new BotProcess(settings);
    lives.push(bot);
    return bot;
  };
  try {
    const playing: Promise<void>[] = [];
    const playUpTo = (count: number): void => {
      for (const story of stories.slice(playing.length, count)) playing.push(stage.play(story));
    };
    for (let kill = 1; kill <= kills; kill++) {
      const bot = startBot();
      const luck = chance();
      // Some kills come while it starts, most at its busiest, and some after it has repeated an unconfirmed post.
      if (luck > 0.15) await bot.monitor;
      playUpTo(Math.floor((kill * stories.length) / kills));
      await sleep(chance() * (luck < 0.15 ? 1500 : luck < 0.9 ? 600 : 5000));
      await bot.stop("SIGKILL");
    }
    if (!(await startBot().monitor)) throw new Error(`The bot did not start: ${lives.at(-1)?.lines.at(-1)}`);
    playUpTo(stories.length);
    await Promise.all(playing);
    await Promise.all(deliveries);
    await slack.events.settled();

    // Only a run with kills is asked about its cards, whose updates take a while at Slack's pace.
    const learnt = await readWhenQuiet(settings.JOBSIFT_DB as string, kills > 0);
    return {
      learnt,
      events: deliveries.length,
      copies: stories.map((story) => stage.answers(story).length),
      staleCards: stories.filter((story) => isStale(stage, story, learnt.verdicts)).map(({ sentence }) => sentence),
      errors: lives.flatMap(({ lines }) => lines).filter((line) => !/^{"level":"(info|warn)"/.test(line)),
    };
  } finally {
    await lives.at(-1)?.stop("SIGKILL");
    await slack.stop();
    rmSync(folder, { recursive: true });
  }
}

/** Like `Math.random`, but the same for the same seed. */
function chances(seed: number): Chance {
  const drawn = fc.sample(fc.nat(999_999), { seed, numRuns: 10_007, unbiased: true });
  let next = 0;
  return () => drawn[next++ % drawn.length] / 1_000_000;
}

/** Makes Slack slow to answer, deliver events out of order, and deliver some again. Returns the list of deliveries. */
function misbehave(slack: LocalSlack, chance: Chance): Promise<unknown>[] {
  slack.intercept = async (_call, perform) => {
    const reply = perform();
    await sleep(40 * chance());
    return reply;
  };
  const deliveries: Promise<unknown>[] = [];
  const deliver = slack.events.deliver.bind(slack.events);
  slack.events.deliver = (payload) => {
    const first = sleep(400 * chance() ** 2).then(() => deliver(payload));
    deliveries.push(chance() < 0.2 ? first.then(() => sleep(1500 * chance())).then(() => deliver(payload, 1)) : first);
    return first;
  };
  return deliveries;
}

async function readWhenQuiet(path: string, withOutbox: boolean): Promise<Outcome["learnt"]> {
  const db = new Sqlite(path, { readonly: true });
  const rows = <Row>(query: string): Row[] => db.prepare<[], Row>(query).all();
  const outbox = withOutbox ? "UNION SELECT 1 FROM outbox WHERE method != 'reactions.add'" : "";
  try {
    await waitUntil(() => rows(`SELECT 1 FROM inbox WHERE state = 'pending' ${outbox}`).length === 0, PATIENCE_MS);
    return {
      votes: rows("SELECT person, text, label, standing FROM votes ORDER BY key, at"),
      verdicts: rows("SELECT text, label, agreeing, voters, taught FROM verdicts ORDER BY key"),
      counts: rows("SELECT * FROM team_counts ORDER BY feature, label"),
    };
  } finally {
    db.close();
  }
}

function isStale(stage: Stage, story: Story, verdicts: Verdict[]): boolean {
  const verdict = verdicts.find(({ text }) => text === story.sentence);
  const voted = verdict?.label ? `\\*${nameOf(verdict.label)}\\* · (confirmed|corrected)` : "Disputed";
  const headline = new RegExp(verdict ? voted : "% sure|Unsure");
  return !story.isPosting && !stage.answers(story).some(({ blocks }) => headline.test(JSON.stringify(blocks?.[1])));
}
