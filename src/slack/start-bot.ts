import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Registry } from "prom-client";
import type { Workspace } from "../service/workspace.ts";
import { checkIntegrity } from "../store/database-error.ts";
import { skipUsedIds } from "../store/ids.ts";
import { waitForLocks } from "../store/lock-wait.ts";
import { writeMeta } from "../store/meta.ts";
import { countJobs } from "../store/outbox.ts";
import { lockForServing } from "../store/serve-lock.ts";
import { assembleBot } from "./assemble-bot.ts";
import type { Bot } from "./bot.ts";
import { createClient } from "./client.ts";
import { type ConnectionSettings, connect } from "./connect.ts";
import { keepHouse } from "./housekeeping.ts";
import { checkTeam, identify } from "./identity.ts";
import type { Body } from "./inbox/delivery.ts";
import { DurableApp } from "./inbox/durable-app.ts";
import { listen } from "./listeners/listen.ts";
import { sdkLogger } from "./logging.ts";
import { createMetrics } from "./metrics.ts";
import { patiently } from "./setback.ts";
import { waitUntil } from "./wait-until.ts";

export interface BotOptions {
  workspace: Workspace;
  botToken: string;
  connection: ConnectionSettings;
  apiUrl: string;
  logger: Logger;
  /** How much faster than Slack allows to send and retry. For the local Slack only. */
  speed?: number;
  /** Leaves a new database free to be used with a real workspace later. */
  isTrial?: boolean;
}

export interface RunningBot {
  /** Resolves if the bot cannot go on, as when its token is revoked. It must still be stopped. */
  failure: Promise<Error>;
  isHealthy(): boolean;
  metrics: Registry;
  /** Takes no more events, and finishes what it can in a few seconds. The rest stays stored for the next start. */
  stop(): Promise<void>;
}

const DRAIN_MS = 4000;

/** Resolves when the bot is connected. While Slack cannot be reached, it keeps trying. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const unlock = lockForServing(options.workspace.path);
  try {
    const bot = await run(options);
    return { ...bot, stop: () => bot.stop().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function run({ workspace, botToken, apiUrl, logger, speed = 1, ...options }: BotOptions): Promise<RunningBot> {
  const { db } = workspace;
  let onFatal: (error: Error) => void = () => {};
  const failure = new Promise<Error>((resolve) => {
    onFatal = resolve;
  });
  const surroundings = { db, logger, speed, onFatal };
  checkIntegrity(db.$client);
  const client = createClient(botToken, apiUrl, logger);
  const identity = await patiently(surroundings, `reach ${apiUrl}`, () => identify(client));
  checkTeam(workspace, identity);
  if (!options.isTrial) writeMeta(db, "team", identity.teamId);
  skipUsedIds(db);
  waitForLocks(db, "in full");
  workspace.model();

  const connection = connect(options.connection, apiUrl, surroundings);
  const isHealthy = (): boolean => connection.isOpen() && bot.inbox.canStore();
  const metrics = createMetrics(db, isHealthy);
  const store = (body: Body): void => {
    try {
      bot.inbox.accept(body);
      metrics.deliveries.inc({ outcome: "stored" });
    } catch (error) {
      metrics.deliveries.inc({ outcome: "unacknowledged" });
      throw error;
    }
  };
  const app = new DurableApp(
    {
      token: botToken,
      botId: identity.botId,
      botUserId: identity.userId,
      receiver: connection.receiver,
      // Bolt's own clients go unused: every call is made with the one above.
      clientOptions: { slackApiUrl: apiUrl, retryConfig: { retries: 0 } },
      logger: sdkLogger(logger),
    },
    store,
  );
  const callListeners = (body: Body): Promise<void> => app.callListeners(body);
  const bot = assembleBot({ ...surroundings, workspace, client, identity, metrics, callListeners });
  listen(app, bot);

  const refusal = await Promise.race([connection.start().then(() => undefined), failure]);
  if (refusal) {
    await app.stop();
    throw refusal;
  }
  bot.inbox.start();
  bot.outbox.pump();
  const stopHousekeeping = keepHouse(workspace, surroundings);
  logger.info({ team: identity.teamId, database: workspace.path }, "Connected to Slack");

  let drainMs = DRAIN_MS / speed;
  // With a revoked token or a damaged file, waiting would get nothing done.
  failure.then(() => {
    drainMs = 0;
  });
  const stop = async (): Promise<void> => {
    stopHousekeeping();
    await Promise.race([app.stop(), sleep(1000, undefined, { ref: false })]);
    await drain(bot, drainMs);
  };
  return { failure, isHealthy, metrics: metrics.registry, stop };
}

async function drain({ db, inbox, outbox }: Bot, drainMs: number): Promise<void> {
  try {
    await waitUntil(() => inbox.isIdle && countJobs(db) === 0, drainMs);
  } finally {
    inbox.stop();
    outbox.stop();
  }
  await waitUntil(() => !inbox.isHandling && !outbox.isSending, DRAIN_MS);
}
