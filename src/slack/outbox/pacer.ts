interface Limit {
  perMinute: number;
  /** Calls that may go at once after a quiet spell. */
  burst: number;
  /** The least time between two calls in one lane. */
  laneGapMs?: number;
  /** A second call would make a second message. */
  creates?: true;
}

/** Slack's guaranteed rates, from https://docs.slack.dev/apis/web-api/rate-limits. The most urgent method is first. */
export const LIMITS = {
  "chat.postMessage": { perMinute: 300, burst: 20, laneGapMs: 1000, creates: true },
  "chat.update": { perMinute: 50, burst: 10 },
  response_url: { perMinute: 6000, burst: 100, creates: true },
  "views.update": { perMinute: 100, burst: 20 },
  "views.publish": { perMinute: 100, burst: 20 },
  "chat.postEphemeral": { perMinute: 100, burst: 10, laneGapMs: 1000, creates: true },
  "files.upload": { perMinute: 100, burst: 5, creates: true },
  "chat.delete": { perMinute: 50, burst: 10 },
  "reactions.add": { perMinute: 50, burst: 10 },
} satisfies Record<string, Limit>;

export type Method = keyof typeof LIMITS;

/** How many other lanes get a turn before one is served again. */
const RECENT_LANES = 8;

/** Decides when one method may be called, and for which lanes. Times are milliseconds since 1970. */
export class Pacer {
  readonly limit: Limit;
  readonly recentLanes: string[] = [];
  private readonly interval: number;
  private readonly heldLanes = new Map<string, number>();
  /** When the calls so far would have finished at the steady rate. */
  private paidUntil = 0;
  private pausedUntil = 0;

  constructor(
    readonly method: Method,
    private readonly speed: number,
  ) {
    this.limit = LIMITS[method];
    this.interval = 60_000 / this.limit.perMinute / speed;
  }

  get opensAt(): number {
    return Math.max(this.pausedUntil, this.paidUntil - (this.limit.burst - 1) * this.interval);
  }

  /** When a job that cannot go now might be able to. */
  get nextChange(): number {
    const now = Date.now();
    return this.opensAt > now ? this.opensAt : Math.min(...this.heldLanes.values());
  }

  busyLanes(): string[] {
    const now = Date.now();
    for (const [lane, until] of this.heldLanes) if (until <= now) this.heldLanes.delete(lane);
    return [...this.heldLanes.keys()];
  }

  begin(lane: string): void {
    this.paidUntil = Math.max(this.paidUntil, Date.now()) + this.interval;
    this.heldLanes.set(lane, Number.POSITIVE_INFINITY);
    if (this.recentLanes.push(lane) > RECENT_LANES) this.recentLanes.shift();
  }

  end(lane: string, restMs = 0): void {
    this.heldLanes.set(lane, Date.now() + Math.max(restMs, (this.limit.laneGapMs ?? 0) / this.speed));
  }

  pause(until: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, until);
  }
}
