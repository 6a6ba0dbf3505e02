import { WebAPIHTTPError, WebAPIPlatformError, WebAPIRateLimitedError, WebAPIRequestError } from "@slack/web-api";
import { UserError } from "../user-error.ts";

/** What a failed call to Slack means for the caller. */
export type Failure =
  | { kind: "rate-limited"; seconds: number }
  /** It had no effect, and may work later. */
  | { kind: "unavailable" }
  /** It went out, and may or may not have had its effect. */
  | { kind: "unknown-outcome" }
  | { kind: "revoked"; code: string }
  | { kind: "refused"; code: string };

const REVOKED = ["account_inactive", "invalid_auth", "not_authed", "team_disabled", "token_expired", "token_revoked"];
/** Slack says of these that "some aspect of the operation" may have succeeded. */
const PERHAPS_DONE = ["fatal_error", "internal_error"];
const PASSING = ["request_timeout", "service_unavailable", "team_added_to_org"];
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|TLS/;
const UNSTATED_WAIT: Failure = { kind: "rate-limited", seconds: 30 };

/** Undefined for an error that did not come from talking to Slack. */
export function failureOf(error: unknown): Failure | undefined {
  if (error instanceof WebAPIRateLimitedError) return { kind: "rate-limited", seconds: error.retryAfter };
  if (error instanceof WebAPIPlatformError) return failureOfCode(error.data.error);
  if (error instanceof WebAPIHTTPError) {
    if (error.statusCode === 429) return { kind: "rate-limited", seconds: Number(error.headers["retry-after"]) || 30 };
    if (error.statusCode === 504) return { kind: "unknown-outcome" };
    const isPassing = error.statusCode >= 500 || error.statusCode === 408;
    return isPassing ? { kind: "unavailable" } : { kind: "refused", code: `http_${error.statusCode}` };
  }
  if (error instanceof WebAPIRequestError) {
    const code = (error.original.cause as NodeJS.ErrnoException | undefined)?.code ?? "";
    return { kind: NEVER_CONNECTED.test(code) ? "unavailable" : "unknown-outcome" };
  }
  // The SDK has no class for a 429 without Retry-After.
  return error instanceof Error && error.message.startsWith("Retry header") ? UNSTATED_WAIT : undefined;
}

function failureOfCode(code: string): Failure {
  if (REVOKED.includes(code)) return { kind: "revoked", code };
  if (PERHAPS_DONE.includes(code)) return { kind: "unknown-outcome" };
  if (/^rate_?limited$/.test(code)) return UNSTATED_WAIT;
  // A page from a proxy arrives as an "error" that is no error code.
  return PASSING.includes(code) || !/^\w+$/.test(code) ? { kind: "unavailable" } : { kind: "refused", code };
}

export function refusalCode(error: unknown): string | undefined {
  const failure = failureOf(error);
  return failure?.kind === "refused" ? failure.code : undefined;
}

export function botTokenRefused(code: string): UserError {
  return new UserError(
    `Slack does not accept SLACK_BOT_TOKEN (${code}): install the app again and copy its Bot User OAuth Token from OAuth & Permissions.`,
  );
}
