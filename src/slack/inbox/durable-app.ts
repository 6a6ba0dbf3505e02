import { App, type AppOptions, ErrorCode, type ReceiverEvent } from "@slack/bolt";
import type { Body } from "./delivery.ts";

/**
 * Bolt acknowledges an event before any listener runs, so a crash would lose it. This app stores each delivery, then
 * acknowledges it, and leaves it to the inbox to call the listeners, which therefore never call `ack`.
 */
export class DurableApp extends App {
  constructor(
    options: AppOptions,
    private readonly store: (body: Body) => void,
  ) {
    // The bot's own messages are let through, because their echo confirms a post that got no answer.
    super({ ...options, convoStore: false, ignoreSelf: false });
    this.error((error) => Promise.reject(error.code === ErrorCode.UnknownError ? error.original : error));
  }

  override async processEvent({ body, ack }: ReceiverEvent): Promise<void> {
    this.store(body);
    await ack();
  }

  callListeners(body: Body): Promise<void> {
    return super.processEvent({ body, ack: async () => {} });
  }
}
