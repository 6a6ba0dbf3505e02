import type { WebAPICallResult, WebClient } from "@slack/web-api";
import { UserError } from "../user-error.ts";
import { failureOf } from "./failure.ts";

/** Asking tests the app token, and takes no events from a running bot until the address is used. */
export async function requestSocketUrl(client: WebClient): Promise<WebAPICallResult> {
  if (!client.token?.startsWith("xapp-")) throw appTokenRefused("it does not start with xapp-");
  return client.apps.connections.open().catch((error: unknown) => {
    const failure = failureOf(error);
    throw failure && "code" in failure ? appTokenRefused(failure.code) : error;
  });
}

function appTokenRefused(reason: string): UserError {
  return new UserError(
    `Slack does not accept SLACK_APP_TOKEN (${reason}): under Basic Information, generate an app-level token with the connections:write scope.`,
  );
}
