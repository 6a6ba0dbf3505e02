import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Manifest, readManifest } from "../../slack/manifest.ts";
import { chatMethods } from "./chat-methods.ts";
import { Events } from "./events.ts";
import { fileMethods } from "./files.ts";
import { HttpTransport } from "./http-transport.ts";
import { Interactions } from "./interactions.ts";
import { Person } from "./person.ts";
import { ResponseUrls } from "./response-urls.ts";
import { answer, type Intercept } from "./routes.ts";
import { BOT } from "./shapes.ts";
import { Sockets } from "./sockets.ts";
import { Team } from "./team.ts";
import { userMethods } from "./user-methods.ts";
import { Views } from "./views.ts";
import { WebApi } from "./web-api.ts";

export interface LocalSlackOptions {
  /** The app's scopes, events, commands and shortcuts: manifest.yml unless given. */
  manifest?: Manifest;
  teamId?: string;
  /** Where to send signed requests. Without it, the app is reached by Socket Mode. */
  requestUrl?: string;
  /**
   * How much faster than real time the rate limits refill and events are retried. Retry-After is given in these
   * faster seconds. Infinity lifts the limits. Deadlines that the app must meet are not shortened.
   */
  speed?: number;
  /** Real milliseconds before each redelivery of an event. */
  retryDelays?: number[];
  /** Real milliseconds that the app has to acknowledge. */
  ackTimeout?: number;
}

const SLACK_RETRY_DELAYS = [0, 60_000, 300_000];

/** Starts a Slack workspace on 127.0.0.1, with one app installed. It keeps nothing once it stops. */
export async function startLocalSlack(options: LocalSlackOptions = {}): Promise<LocalSlack> {
  const server = createServer({ keepAliveTimeout: 60_000 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return new LocalSlack(server, options);
}

export class LocalSlack {
  readonly apiUrl: string;
  readonly botToken: string;
  readonly appToken: string;
  readonly signingSecret: string = randomUUID();
  readonly team: Team;
  readonly events: Events;
  readonly sockets: Sockets;
  /** Assign to this to watch the app's calls or to make them fail. */
  intercept: Intercept = (_call, perform) => perform();
  private readonly interactions: Interactions;

  constructor(
    private readonly server: Server,
    { manifest = readManifest(), teamId = "TLOCAL", speed = 1, ackTimeout = 3000, ...options }: LocalSlackOptions,
  ) {
    const { requestUrl, retryDelays = SLACK_RETRY_DELAYS.map((delay) => delay / speed) } = options;
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const team = new Team(teamId, origin, manifest);
    this.team = team;
    this.apiUrl = `${origin}/api/`;
    this.botToken = team.botToken;
    this.appToken = team.appToken;

    this.sockets = new Sockets(server, origin, { ackTimeout, speed });
    const transport = requestUrl ? new HttpTransport(requestUrl, this.signingSecret, ackTimeout) : this.sockets;
    const views = new Views(team);
    const responseUrls = new ResponseUrls(team);
    this.events = new Events(team, transport, retryDelays);
    this.interactions = new Interactions(team, transport, views, responseUrls);

    const methods = { ...chatMethods(team), ...fileMethods(team), ...userMethods(team), ...views.methods };
    const webApi = new WebApi(team, { ...methods, ...this.sockets.methods }, speed);
    server.on("request", (request, response) =>
      answer(request, response, { team, webApi, responseUrls }, this.intercept),
    );
  }

  /** The person with this id, who joins the workspace when first named. An outsider is of another organisation. */
  person(id: string, { name = id, outsider = false, isBot = false } = {}): Person {
    const { users } = this.team;
    if (!users.has(id)) users.set(id, { id, name, team_id: outsider ? "TOUTSIDE" : this.team.id, is_bot: isBot });
    return new Person(this.team, this.interactions, this.team.user(id));
  }

  /** Creates a channel and gives its id, which follows from the name. An outsider among its members makes it shared. */
  addChannel(name: string, members: Person[], { isPrivate = false, withBot = true } = {}): string {
    const id = `C${name.toUpperCase().replace(/[^A-Z0-9]/g, "")}`;
    const memberIds = [...members.map((member) => member.id), ...(withBot ? [BOT.userId] : [])];
    return this.team.addChannel(id, name, isPrivate ? "private" : "public", memberIds).id;
  }

  async stop(): Promise<void> {
    this.events.stop();
    this.sockets.drop();
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }
}
