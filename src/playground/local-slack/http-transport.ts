import { createHmac } from "node:crypto";
import type { AppResponse } from "./response-urls.ts";
import type { Payload } from "./shapes.ts";
import type { PayloadKind, Transport } from "./transport.ts";

/** Signed requests to the app's request URL. */
export class HttpTransport implements Transport {
  constructor(
    private readonly url: string,
    private readonly signingSecret: string,
    private readonly ackTimeout: number,
  ) {}

  async reachable(): Promise<void> {}

  async send(kind: PayloadKind, payload: Payload, retry: number): Promise<AppResponse | undefined> {
    const body = encode(kind, payload);
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signature = createHmac("sha256", this.signingSecret).update(`v0:${timestamp}:${body}`).digest("hex");
    const headers = {
      "content-type": kind === "events_api" ? "application/json" : "application/x-www-form-urlencoded",
      "x-slack-request-timestamp": timestamp,
      "x-slack-signature": `v0=${signature}`,
      ...(retry > 0 && { "x-slack-retry-num": String(retry), "x-slack-retry-reason": "http_timeout" }),
    };
    try {
      const signal = AbortSignal.timeout(this.ackTimeout);
      const response = await fetch(this.url, { method: "POST", headers, body, signal });
      const text = await response.text();
      if (!response.ok) return undefined;
      return response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : { text };
    } catch {
      return undefined; // To Slack, an app that is down is one that did not acknowledge.
    }
  }
}

function encode(kind: PayloadKind, payload: Payload): string {
  if (kind === "events_api") return JSON.stringify(payload);
  const fields = kind === "interactive" ? { payload: JSON.stringify(payload) } : (payload as Record<string, string>);
  return new URLSearchParams(fields).toString();
}
