import { WebClient, type WebClientOptions } from "@slack/web-api";
import type { Logger } from "pino";
import { sdkLogger } from "./logging.ts";

export const REQUEST_TIMEOUT_MS = 30_000;

/** The SDK's own retries can post twice, and its wait after a 429 stalls every method, so the outbox does both. */
export function clientOptions(apiUrl: string, logger: Logger): WebClientOptions {
  return {
    slackApiUrl: apiUrl,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    timeout: REQUEST_TIMEOUT_MS,
    logger: sdkLogger(logger),
  };
}

export function createClient(token: string, apiUrl: string, logger: Logger): WebClient {
  return new WebClient(token, clientOptions(apiUrl, logger));
}
