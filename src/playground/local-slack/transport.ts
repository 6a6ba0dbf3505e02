import type { AppResponse } from "./response-urls.ts";
import type { Payload } from "./shapes.ts";

export type PayloadKind = "events_api" | "slash_commands" | "interactive";

/** A way to reach the app: Socket Mode or HTTP. */
export interface Transport {
  /** Resolves when it is worth trying to send. */
  reachable(): Promise<void>;
  /** One attempt. Gives what the app acknowledged with, or undefined if it did not do so in time. */
  send(kind: PayloadKind, payload: Payload, retry: number): Promise<AppResponse | undefined>;
}
