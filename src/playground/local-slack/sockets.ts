import { randomUUID } from "node:crypto";
import type { IncomingMessage, Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import type { Methods } from "./method.ts";
import type { AppResponse } from "./response-urls.ts";
import { BOT, type Payload } from "./shapes.ts";
import type { PayloadKind, Transport } from "./transport.ts";

/** How long Slack leaves a socket open after asking for a new one. */
const REFRESH_GRACE_MS = 10_000;

/** Socket Mode. Each payload goes to just one of the open sockets, in turn. */
export class Sockets implements Transport {
  private readonly open = new Set<WebSocket>();
  private readonly tickets = new Set<string>();
  private readonly unacknowledged = new Map<string, { socket: WebSocket; settle(ack?: AppResponse): void }>();
  private readonly waiting: (() => void)[] = [];
  private sent = 0;

  constructor(
    server: Server,
    private readonly origin: string,
    private readonly timing: { ackTimeout: number; speed: number },
  ) {
    const verifyClient = ({ req }: { req: IncomingMessage }): boolean =>
      this.tickets.delete(new URL(req.url ?? "", origin).searchParams.get("ticket") ?? "");
    new WebSocketServer({ server, verifyClient }).on("connection", (socket) => this.greet(socket));
  }

  readonly methods: Methods = {
    "apps.connections.open": { token: "appToken", perMinute: 50, run: (): object => this.issueUrl() },
  };

  get count(): number {
    return this.open.size;
  }

  /** Asks the app for new sockets, as Slack does every few hours. The old ones stay in use for a while. */
  refresh(): void {
    for (const socket of this.open) {
      socket.send(JSON.stringify({ type: "disconnect", reason: "refresh_requested" }));
      setTimeout(() => socket.close(), REFRESH_GRACE_MS / this.timing.speed).unref();
    }
  }

  /** Cuts every socket without a word. */
  drop(): void {
    for (const socket of this.open) {
      this.forget(socket);
      socket.terminate();
    }
  }

  async reachable(): Promise<void> {
    if (this.count === 0) await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  async send(type: PayloadKind, payload: Payload, retry: number): Promise<AppResponse | undefined> {
    if (this.count === 0) return undefined;
    const socket = [...this.open][this.sent++ % this.count];
    const id = randomUUID();
    const envelope = { type, envelope_id: id, payload, accepts_response_payload: type !== "events_api" };
    socket.send(JSON.stringify({ ...envelope, retry_attempt: retry, retry_reason: retry > 0 ? "timeout" : "" }));
    return new Promise((resolve) => {
      const settle = (ack?: AppResponse): void => {
        clearTimeout(timer);
        this.unacknowledged.delete(id);
        resolve(ack);
      };
      const timer = setTimeout(settle, this.timing.ackTimeout);
      this.unacknowledged.set(id, { socket, settle });
    });
  }

  private issueUrl(): object {
    const ticket = randomUUID();
    this.tickets.add(ticket);
    return { url: `${this.origin.replace("http", "ws")}/link/?ticket=${ticket}` };
  }

  private greet(socket: WebSocket): void {
    this.open.add(socket);
    socket.on("message", (frame) => {
      const { envelope_id, payload = {} } = JSON.parse(String(frame));
      this.unacknowledged.get(envelope_id)?.settle(payload);
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => this.forget(socket));
    socket.send(JSON.stringify({ type: "hello", num_connections: this.count, connection_info: { app_id: BOT.appId } }));
    for (const resume of this.waiting.splice(0)) resume();
  }

  private forget(closed: WebSocket): void {
    this.open.delete(closed);
    for (const { socket, settle } of this.unacknowledged.values()) if (socket === closed) settle();
  }
}
