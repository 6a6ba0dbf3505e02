import { HTTPReceiver, type Receiver, SocketModeReceiver } from "@slack/bolt";
import { UserError } from "../user-error.ts";
import { requestSocketUrl } from "./app-token.ts";
import { createClient } from "./client.ts";
import { sdkLogger } from "./logging.ts";
import { patiently, type Surroundings } from "./setback.ts";

type HttpSettings = { signingSecret: string; port: number };
export type ConnectionSettings = { appToken: string } | HttpSettings;

/** How events reach the bot. */
export interface Connection {
  receiver: Receiver;
  start(): Promise<unknown>;
  isOpen(): boolean;
}

const HELLO_TIMEOUT_MS = 15_000;
/** How long a socket may be silent, and also how long the SDK waits before it replaces one. */
const PING_TIMEOUT_MS = 5000;
/** However fast the local Slack runs, a busy machine must not pass for a dead socket. */
const SHORTEST_TIMEOUT_MS = 2000;

export function connect(settings: ConnectionSettings, apiUrl: string, surroundings: Surroundings): Connection {
  return "appToken" in settings
    ? socketConnection(settings.appToken, apiUrl, surroundings)
    : httpConnection(settings, surroundings);
}

function httpConnection({ signingSecret, port }: HttpSettings, { logger }: Surroundings): Connection {
  const receiver = new HTTPReceiver({
    signingSecret,
    logger: sdkLogger(logger),
    // The cause is in the log already. True tells Bolt that the request has had its answer.
    processEventErrorHandler: async ({ response }) => {
      if (!response.headersSent) response.writeHead(500).end();
      return true;
    },
  });
  const start = (): Promise<unknown> =>
    receiver.start(port).catch(({ code }: NodeJS.ErrnoException) => {
      throw new UserError(`Cannot listen on port ${port} (${code}): set PORT to a free one.`);
    });
  return { receiver, start, isOpen: () => true };
}

function socketConnection(appToken: string, apiUrl: string, surroundings: Surroundings): Connection {
  const { logger, speed, onFatal } = surroundings;
  const timeout = (realMs: number): number => Math.max(SHORTEST_TIMEOUT_MS, realMs / speed);
  const appClient = createClient(appToken, apiUrl, logger);
  const stopping = new AbortController();

  // When it reconnects, the SDK dies of an unhandled rejection on an outage or a revoked token, and retries a token of
  // the wrong kind for ever. So its request for an address is made here, and a failure is shown to it as a passing one.
  const fetchSocketUrl = (): Promise<Response> =>
    patiently(surroundings, "open a socket", () => requestSocketUrl(appClient), stopping.signal).then(
      (answer) => Response.json(answer),
      (error: Error) => {
        if (!stopping.signal.aborted) onFatal(error);
        return Response.json({ ok: false, error: "stopping" });
      },
    );
  const receiver = new SocketModeReceiver({
    appToken,
    logger: sdkLogger(logger),
    clientPingTimeout: timeout(PING_TIMEOUT_MS),
    installerOptions: { clientOptions: { slackApiUrl: apiUrl, fetch: fetchSocketUrl } },
    processEventErrorHandler: async () => false,
  });
  const { client } = receiver;

  let helloTimer: NodeJS.Timeout | undefined;
  client.on("connecting", () => {
    clearTimeout(helloTimer);
    helloTimer = setTimeout(() => client.websocket?.disconnect(), timeout(HELLO_TIMEOUT_MS)).unref();
  });
  client.on("connected", () => clearTimeout(helloTimer));
  client.on("disconnecting", () => stopping.abort());
  client.once("ws_message", (hello: string) => {
    if (Number(/"num_connections":\s*(\d+)/.exec(hello)?.[1]) > 1) {
      logger.warn("Another process is connected with this app token, and will take some of the events: stop it");
    }
  });
  return { receiver, start: () => receiver.start(), isOpen: () => client.websocket?.isActive() ?? false };
}
