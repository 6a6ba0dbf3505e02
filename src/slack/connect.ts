import { HTTPReceiver, type Receiver, SocketModeReceiver } from "@slack/bolt";
import type { Logger } from "pino";
import { UserError } from "../user-error.ts";
import { appTokenRefused, checkAppTokenForm } from "./app-token.ts";
import { clientOptions } from "./client.ts";
import { failureOfCode } from "./failure.ts";
import { sdkLogger } from "./logging.ts";

export type ConnectionSettings = { appToken: string } | { signingSecret: string; port: number };

export interface ConnectionOptions {
  apiUrl: string;
  logger: Logger;
  speed: number;
  onFatal(error: Error): void;
}

/** How events reach the bot. */
export interface Connection {
  receiver: Receiver;
  start(): Promise<unknown>;
  isOpen(): boolean;
}

const HELLO_TIMEOUT_MS = 15_000;

export function connect(settings: ConnectionSettings, options: ConnectionOptions): Connection {
  return "appToken" in settings ? socketConnection(settings.appToken, options) : httpConnection(settings, options);
}

function httpConnection(
  { signingSecret, port }: { signingSecret: string; port: number },
  options: ConnectionOptions,
): Connection {
  const receiver = new HTTPReceiver({ signingSecret, port, logger: sdkLogger(options.logger) });
  const start = (): Promise<unknown> =>
    receiver.start(port).catch(({ code }: NodeJS.ErrnoException) => {
      throw new UserError(`Cannot listen on port ${port} (${code}): set PORT to a free one.`);
    });
  return { receiver, start, isOpen: () => true };
}

function socketConnection(appToken: string, options: ConnectionOptions): Connection {
  const { apiUrl, logger, speed } = options;
  checkAppTokenForm(appToken);
  const receiver = new SocketModeReceiver({
    appToken,
    logger: sdkLogger(logger),
    // This is also the step by which the SDK backs off between reconnections.
    clientPingTimeout: Math.max(1000, 5000 / speed),
    installerOptions: {
      clientOptions: { ...clientOptions(apiUrl, logger), rejectRateLimitedCalls: false, fetch: patientFetch(options) },
    },
  });
  const { client } = receiver;

  let helloTimer: NodeJS.Timeout | undefined;
  client.on("connecting", () => {
    clearTimeout(helloTimer);
    helloTimer = setTimeout(() => client.websocket?.disconnect(), HELLO_TIMEOUT_MS / speed).unref();
  });
  client.on("connected", () => clearTimeout(helloTimer));
  client.once("ws_message", (hello: string) => {
    if (Number(/"num_connections":\s*(\d+)/.exec(hello)?.[1]) < 2) return;
    logger.warn("Another process is connected with this app token, and will take some of the events: stop it");
  });
  return { receiver, start: () => receiver.start(), isOpen: () => client.websocket?.isActive() ?? false };
}

/**
 * When it reconnects, the SDK dies of an unhandled rejection on an outage or a revoked token, and retries a token of the
 * wrong kind for ever. So every failure is shown to it as one that it waits out, and a bad token is reported here.
 */
function patientFetch({ onFatal }: ConnectionOptions): typeof fetch {
  return async (url, init) => {
    const response = await fetch(url, init).catch(() => undefined);
    if (response?.status === 429 && response.headers.has("retry-after")) return response;
    const answer = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (answer?.ok) return Response.json(answer);
    const failure = failureOfCode(answer?.error ?? "");
    if ("code" in failure) onFatal(appTokenRefused(failure.code));
    return Response.json({ ok: false, error: "service_unavailable" });
  };
}
