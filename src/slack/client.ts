import { type WebAPICallResult, WebAPIRateLimitedError, WebClient } from "@slack/web-api";
import type { Logger } from "pino";
import { failureOf } from "./failure.ts";
import { sdkLogger } from "./logging.ts";

export const REQUEST_TIMEOUT_MS = 30_000;

/** After a 429, fails every call of that one method until Retry-After has passed, without troubling Slack. */
class ObedientClient extends WebClient {
  private readonly pausedUntil = new Map<string, number>();

  override async apiCall(method: string, options?: Record<string, unknown>): Promise<WebAPICallResult> {
    const pauseMs = (this.pausedUntil.get(method) ?? 0) - Date.now();
    if (pauseMs > 0) throw new WebAPIRateLimitedError(pauseMs / 1000);
    return super.apiCall(method, options).catch((error: unknown) => {
      const failure = failureOf(error);
      if (failure?.kind === "rate-limited") this.pausedUntil.set(method, Date.now() + 1000 * failure.seconds);
      throw error;
    });
  }
}

/** The SDK's own retries can post twice, and its wait after a 429 stalls every method, so both are switched off. */
export function createClient(token: string, apiUrl: string, logger: Logger): WebClient {
  return new ObedientClient(token, {
    slackApiUrl: apiUrl,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    timeout: REQUEST_TIMEOUT_MS,
    logger: sdkLogger(logger),
  });
}
