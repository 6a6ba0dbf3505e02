export interface RateLimit {
  perMinute: number;
  /** How many calls may come at once. A whole minute's worth unless given. */
  burst?: number;
}

/** Token buckets, on a clock that runs `speed` times as fast as the real one. */
export class RateLimits {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();

  constructor(private readonly speed: number) {}

  /** Counts a call and returns 0, or returns the seconds to wait, by the faster clock. */
  take(key: string, { perMinute, burst = perMinute }: RateLimit): number {
    if (this.speed === Number.POSITIVE_INFINITY) return 0;
    const now = (performance.now() / 1000) * this.speed;
    const perSecond = perMinute / 60;
    const last = this.buckets.get(key) ?? { tokens: burst, at: now };
    const tokens = Math.min(burst, last.tokens + (now - last.at) * perSecond);
    if (tokens < 1) return Math.ceil((1 - tokens) / perSecond);
    this.buckets.set(key, { tokens: tokens - 1, at: now });
    return 0;
  }
}
