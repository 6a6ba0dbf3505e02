import type { WebClient } from "@slack/web-api";
import { UserError } from "../user-error.ts";
import { failureOf } from "./failure.ts";

export function checkAppTokenForm(appToken: string): void {
  if (!appToken.startsWith("xapp-")) throw appTokenRefused("it does not start with xapp-");
}

/** Asks for a socket's address without opening it, which takes no events from a running bot. */
export async function verifyAppToken(client: WebClient): Promise<void> {
  checkAppTokenForm(client.token ?? "");
  await client.apps.connections.open().catch((error: unknown) => {
    const failure = failureOf(error);
    throw failure && "code" in failure ? appTokenRefused(failure.code) : error;
  });
}

export function appTokenRefused(reason: string): UserError {
  return new UserError(
    `Slack does not accept SLACK_APP_TOKEN (${reason}): under Basic Information, generate an app-level token with the connections:write scope.`,
  );
}
