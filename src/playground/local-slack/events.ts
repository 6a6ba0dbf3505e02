import { setTimeout as sleep } from "node:timers/promises";
import { newId } from "./ids.ts";
import { BOT, type Channel, type Payload, type SlackEvent } from "./shapes.ts";
import type { Team } from "./team.ts";
import type { Transport } from "./transport.ts";

const SCOPES: Record<string, string> = {
  app_mention: "app_mentions:read",
  "message.channels": "channels:history",
  "message.groups": "groups:history",
  "message.im": "im:history",
  reaction_added: "reactions:read",
  reaction_removed: "reactions:read",
};

/** The Events API: sends the app what it has subscribed to and may see, until it acknowledges. */
export class Events {
  private readonly underWay = new Set<Promise<boolean>>();
  private withheld?: Payload[];
  private stopped = false;

  constructor(
    private readonly team: Team,
    private readonly transport: Transport,
    private readonly retryDelays: number[],
  ) {
    team.on("event", (subscription, event, channel) => {
      if (!this.reachesApp(subscription, channel)) return;
      const payload = this.wrap(event, channel);
      if (this.withheld) this.withheld.push(payload);
      else void this.deliver(payload);
    });
  }

  /** An event as the app receives it, under a new event id. */
  wrap(event: SlackEvent, channel?: Channel): Payload {
    return {
      type: "event_callback",
      team_id: this.team.id,
      api_app_id: BOT.appId,
      event_id: newId("Ev"),
      event_time: Math.floor(Date.now() / 1000),
      authorizations: [{ team_id: this.team.id, user_id: BOT.userId, is_bot: true, is_enterprise_install: false }],
      is_ext_shared_channel: channel !== undefined && this.team.isShared(channel),
      event: JSON.parse(JSON.stringify(event)), // The message may change before a retry.
    };
  }

  /** Resolves to true once the app acknowledges, or to false when the last retry has failed. */
  deliver(payload: Payload, firstRetry = 0): Promise<boolean> {
    const delivery = this.attempt(payload, firstRetry).finally(() => this.underWay.delete(delivery));
    this.underWay.add(delivery);
    return delivery;
  }

  /** Gives the payloads that `act` causes instead of sending them, to be delivered late, twice or out of order. */
  withhold(act: () => void): Payload[] {
    const payloads: Payload[] = [];
    this.withheld = payloads;
    try {
      act();
    } finally {
      this.withheld = undefined;
    }
    return payloads;
  }

  /** Resolves when every event so far has been acknowledged or given up. */
  async settled(): Promise<void> {
    await Promise.all(this.underWay);
  }

  stop(): void {
    this.stopped = true;
  }

  private reachesApp(subscription: string, channel?: Channel): boolean {
    const scope = SCOPES[subscription];
    return (
      this.team.manifest.settings.event_subscriptions.bot_events.includes(subscription) &&
      (!scope || this.team.hasScope(scope)) &&
      (!channel || channel.members.has(BOT.userId))
    );
  }

  private async attempt(payload: Payload, firstRetry: number): Promise<boolean> {
    for (let retry = firstRetry; !this.stopped; retry++) {
      await this.transport.reachable();
      if (await this.transport.send("events_api", payload, retry)) return true;
      if (retry >= this.retryDelays.length) break;
      await sleep(this.retryDelays[retry], undefined, { ref: false });
    }
    return false;
  }
}
