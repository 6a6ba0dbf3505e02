import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { MAX_UPLOAD_BYTES } from "../files/limits.ts";
import { UserError } from "../user-error.ts";
import type { LocalSlack } from "./local-slack/local-slack.ts";
import type { Person } from "./local-slack/person.ts";
import { readForm } from "./local-slack/read-form.ts";
import { Refusal } from "./local-slack/refusal.ts";
import type { Team } from "./local-slack/team.ts";
import { actionSchema, perform } from "./page-actions.ts";
import { pageState } from "./page-state.ts";

const BUNDLE = new URL("../../dist/playground/page/", import.meta.url);
const ASSETS = new Map([
  ["/", { file: "index.html", type: "text/html" }],
  ["/main.js", { file: "main.js", type: "text/javascript" }],
  ["/main.css", { file: "main.css", type: "text/css" }],
]);

const HEADERS = new Headers({
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
  "content-type": "text/plain; charset=utf-8",
});

/** Above the bot's own limit, so that its refusal can be tried too. */
const MAX_REQUEST_BYTES = 2 * MAX_UPLOAD_BYTES;

const EXPLANATIONS: Record<string, string> = {
  unknown_command: "That is not a command here. Try /nb-stats.",
  operation_timeout: "The bot did not answer in time. Try again.",
};

export async function servePage(slack: LocalSlack, port: number): Promise<Server> {
  const server = createServer(async (request, response) => {
    try {
      await answer(slack, request, response.setHeaders(HEADERS));
    } catch (error) {
      response.writeHead(400).end(explain(error));
    }
  });
  slack.team.setMaxListeners(0); // Each open tab listens.
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
    throw new UserError(`Port ${port} ${cause}: set PORT to another.`);
  });
  return server;
}

async function answer(slack: LocalSlack, request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  if (!isFromOwnPage(request)) return response.writeHead(403).end("The playground answers only its own page.");
  const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
  const asset = ASSETS.get(pathname);
  if (asset) {
    const body = await readFile(new URL(asset.file, BUNDLE));
    return response.writeHead(200, { "content-type": `${asset.type}; charset=utf-8` }).end(body);
  }
  const person = (): Person => slack.person(slack.team.user(searchParams.get("person") ?? "").id);
  switch (`${request.method} ${pathname}`) {
    case "GET /state":
      return streamState(slack.team, person(), response);
    case "GET /file": {
      const bytes = person().download({ id: searchParams.get("id") ?? "" });
      const headers = { "content-type": "application/octet-stream", "content-disposition": "attachment" };
      return response.writeHead(200, headers).end(bytes);
    }
    case "POST /act":
      await act(person(), request);
      return response.writeHead(204).end();
    default:
      return response.writeHead(404).end("There is no such page.");
  }
}

/** Any website can make a browser call 127.0.0.1, also under a name of its own that it points there. */
function isFromOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const own = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`));
  return own.some((url) => host === url.host && (origin === undefined || origin === url.origin));
}

function streamState(team: Team, person: Person, response: ServerResponse): void {
  const send = (): boolean => response.write(`data: ${JSON.stringify(pageState(team, person))}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  team.on("change", send);
  response.on("close", () => team.off("change", send));
  send();
}

async function act(person: Person, request: IncomingMessage): Promise<void> {
  if (!(Number(request.headers["content-length"]) <= MAX_REQUEST_BYTES)) {
    throw new UserError("That is too large to send. Try a smaller file.");
  }
  const { fields, files } = await readForm(request);
  await perform(person, actionSchema.parse(JSON.parse(String(fields.get("action")))), files);
}

function explain(error: unknown): string {
  if (error instanceof Refusal) return EXPLANATIONS[error.code] ?? `Slack would refuse that (${error.code}).`;
  return error instanceof UserError ? error.message : `The playground could not do that: ${error}`;
}
