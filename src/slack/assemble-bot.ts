import type { WebClient } from "@slack/web-api";
import type { Workspace } from "../service/workspace.ts";
import type { Bot } from "./bot.ts";
import { failureOf } from "./failure.ts";
import type { Identity } from "./identity.ts";
import { type Body, describeDelivery } from "./inbox/delivery.ts";
import { Inbox } from "./inbox/inbox.ts";
import type { Metrics } from "./metrics.ts";
import { apologise } from "./outbox/apologise.ts";
import { enqueue, type Job } from "./outbox/jobs.ts";
import { Outbox } from "./outbox/outbox.ts";
import { send } from "./outbox/send.ts";
import { isAlreadyPosted } from "./outbox/send-reply.ts";
import { People } from "./people.ts";
import type { Surroundings } from "./setback.ts";
import { notice } from "./views/blocks.ts";
import { waitUntil } from "./wait-until.ts";

interface Parts extends Surroundings {
  workspace: Workspace;
  client: WebClient;
  identity: Identity;
  metrics: Metrics;
  callListeners(body: Body): Promise<void>;
}

/** Time for Slack to echo a post that it took without answering. */
const ECHO_MS = 3000;
const SET_ASIDE = notice(
  "I could not handle what you last did, through a fault of mine. I have kept it to try again: please tell whoever hosts me.",
);

/** Joins the inbox to the listeners, and the outbox to Slack. */
export function assembleBot({ workspace, client, identity, metrics, callListeners, ...surroundings }: Parts): Bot {
  const { db, logger, speed } = surroundings;

  const outbox = new Outbox({
    ...surroundings,
    async send(job: Job): Promise<void> {
      await send(bot, job).catch((error: unknown) => {
        metrics.sends.inc({ kind: job.kind, outcome: failureOf(error)?.kind ?? "error" });
        throw error;
      });
      metrics.sends.inc({ kind: job.kind, outcome: "sent" });
    },
    async hasArrived(job: Job): Promise<boolean> {
      const isPosted = (): boolean => job.kind === "post" && isAlreadyPosted(bot, job.replyId);
      if (await waitUntil(isPosted, ECHO_MS / speed)) return true;
      await client.auth.test();
      return isPosted();
    },
    onGivenUp: (job, reason) => apologise(db, job, reason),
  });

  const inbox = new Inbox({
    ...surroundings,
    botId: identity.botId,
    handle: callListeners,
    onHandled: () => outbox.pump(),
    onSetAside(body: Body): void {
      const { person } = describeDelivery(body);
      if (person && person !== identity.userId)
        enqueue(db, { kind: "say", channel: person, person, message: SET_ASIDE });
    },
  });

  const bot: Bot = {
    workspace,
    db,
    client,
    identity,
    inbox,
    outbox,
    logger,
    people: new People(client, identity, logger),
  };
  return bot;
}
