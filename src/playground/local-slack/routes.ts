import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { download, upload } from "./files.ts";
import type { Args, Reply } from "./method.ts";
import { readForm } from "./read-form.ts";
import type { ResponseUrls } from "./response-urls.ts";
import type { Team } from "./team.ts";
import type { WebApi } from "./web-api.ts";

/** A request from the app. */
interface Call {
  /** A Web API method, or "upload", "download" or "response_url". */
  method: string;
  args: Args;
}

/**
 * Stands between the app and the local Slack. `perform` carries the call out and gives Slack's reply. The hook may
 * wait first, skip it, reply otherwise, or return "drop" to cut the connection.
 */
export type Intercept = (call: Call, perform: () => Reply) => Reply | "drop" | Promise<Reply | "drop">;

interface Routes {
  team: Team;
  webApi: WebApi;
  responseUrls: ResponseUrls;
}

export async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  routes: Routes,
  intercept: Intercept,
): Promise<void> {
  try {
    const { perform, ...call } = await route(request, routes);
    const reply = await intercept(call, perform);
    if (reply === "drop") response.destroy();
    else send(response, reply);
  } catch (error) {
    send(response, { status: 500, body: String(error) });
  }
}

async function route(request: IncomingMessage, routes: Routes): Promise<Call & { perform(): Reply }> {
  const { team, webApi, responseUrls } = routes;
  const [, area, id] = new URL(request.url ?? "", team.origin).pathname.split("/");
  const token = request.headers.authorization?.replace("Bearer ", "") ?? "";
  switch (area) {
    case "api": {
      const args = Object.fromEntries(new URLSearchParams(await text(request)));
      return { method: id, args, perform: (): Reply => webApi.call(id, args, token) };
    }
    case "response": {
      const args = JSON.parse(await text(request));
      return { method: "response_url", args, perform: (): Reply => responseUrls.use(id, args) };
    }
    case "upload": {
      const [{ bytes }] = (await readForm(request)).files;
      return { method: "upload", args: { file: id }, perform: (): Reply => upload(team, id, bytes) };
    }
    default:
      return { method: "download", args: { file: id, token }, perform: (): Reply => download(team, id, token) };
  }
}

function send(response: ServerResponse, { status = 200, headers, body = "" }: Reply): void {
  const raw = typeof body === "string" || body instanceof Uint8Array;
  response.writeHead(status, { "content-type": raw ? "text/plain" : "application/json", ...headers });
  response.end(raw ? body : JSON.stringify(body));
}
