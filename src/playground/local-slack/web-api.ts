import type { Args, Method, Methods, Reply } from "./method.ts";
import { type RateLimit, RateLimits } from "./rate-limits.ts";
import { Refusal, refuse } from "./refusal.ts";
import type { Team } from "./team.ts";

const POSTS_IN_A_CHANNEL: RateLimit = { perMinute: 60, burst: 4 };

/** What Slack does around every method: it checks the token, the scope and the rate, and wraps the answer. */
export class WebApi {
  private readonly limits: RateLimits;

  constructor(
    private readonly team: Team,
    private readonly methods: Methods,
    speed: number,
  ) {
    this.limits = new RateLimits(speed);
  }

  call(name: string, args: Args, token: string): Reply {
    try {
      const method = Object.hasOwn(this.methods, name) ? this.methods[name] : refuse("unknown_method");
      this.authorise(method, token);
      const wait =
        (name === "chat.postMessage" && this.limits.take(args.channel, POSTS_IN_A_CHANNEL)) ||
        this.limits.take(name, method);
      if (wait) {
        return { status: 429, headers: { "retry-after": String(wait) }, body: { ok: false, error: "ratelimited" } };
      }
      const headers = { "x-oauth-scopes": this.team.manifest.oauth_config.scopes.bot.join(",") };
      return { headers, body: { ok: true, ...method.run(args) } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { body: { ok: false, error: error.code, response_metadata: { messages: error.details } } };
    }
  }

  private authorise({ scope, token: wanted }: Method, token: string): void {
    if (!token) refuse("not_authed");
    if (token !== this.team.botToken && token !== this.team.appToken) refuse("invalid_auth");
    if (token !== this.team[wanted ?? "botToken"]) refuse("not_allowed_token_type");
    if (scope && !this.team.hasScope(scope)) refuse("missing_scope", `[ERROR] needs ${scope}`);
  }
}
