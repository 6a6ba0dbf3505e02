import type { Logger } from "pino";
import { now } from "../../clock.ts";
import type { Database } from "../../store/database.ts";
import { explainDatabaseError } from "../../store/database-error.ts";
import { findEvent, finishEvent, pendingEventIds, reviveEvents, shelveEvent, storeEvent } from "../../store/inbox.ts";
import { backoffMs, botTokenRefused, failureOf } from "../failure.ts";
import { loggable } from "../logging.ts";
import { type Body, describeDelivery } from "./delivery.ts";

/** Thrown by a listener whose event is about a message that has not been delivered yet. */
export class NotYetDelivered extends Error {}

export interface InboxOptions {
  db: Database;
  logger: Logger;
  speed: number;
  /** Must be safe to repeat: after a crash, an event that was not marked done is handled again. */
  handle(body: Body): Promise<void>;
  onSetAside(body: Body): void;
  onHandled(): void;
  onFatal(error: Error): void;
}

const MOST_ATTEMPTS = 3;

/** Keeps each delivery in SQLite from before it is acknowledged until it has taken effect. */
export class Inbox {
  private readonly ready = new Set<string>();
  private readonly running = new Set<Promise<void>>();
  private readonly failures = new Map<string, number>();
  private scheduled = false;
  private stopped = false;

  constructor(private readonly options: InboxOptions) {}

  /** Takes up what the last run left, and gives shelved events another chance. */
  start(): void {
    const { db } = this.options;
    reviveEvents(db, "parked");
    reviveEvents(db, "failed");
    this.schedule(pendingEventIds(db));
  }

  /** Throws if the delivery could not be stored, in which case it must not be acknowledged. */
  accept(body: Body): void {
    const delivery = describeDelivery(body);
    if (storeEvent(this.options.db, { ...delivery, body: JSON.stringify(body), at: now() }))
      this.schedule([delivery.id]);
  }

  /** Wakes the events that were waiting for a message. */
  resume(subject: string): void {
    this.schedule(reviveEvents(this.options.db, "parked", subject));
  }

  get isIdle(): boolean {
    return this.ready.size + this.running.size === 0;
  }

  get isHandling(): boolean {
    return this.running.size > 0;
  }

  /** What is not done by now stays stored for the next run. */
  stop(): void {
    this.stopped = true;
  }

  // One event starts in each turn of the event loop, so that a backlog never delays an acknowledgement.
  private schedule(ids: string[]): void {
    for (const id of ids) this.ready.add(id);
    if (this.scheduled || this.ready.size === 0) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      if (this.stopped) return;
      const [id] = this.ready;
      this.ready.delete(id);
      const run = this.run(id).finally(() => this.running.delete(run));
      this.running.add(run);
      this.schedule([]);
    });
  }

  private async run(id: string): Promise<void> {
    try {
      const event = findEvent(this.options.db, id);
      if (event?.state === "pending" && event.body) await this.handle(id, JSON.parse(event.body));
      this.failures.delete(id);
      this.options.onHandled();
    } catch (error) {
      if (!this.stopped) this.retryLater(id, error);
    }
  }

  private async handle(id: string, body: Body): Promise<void> {
    const { db, logger, handle, onSetAside } = this.options;
    try {
      await handle(body);
      finishEvent(db, id);
    } catch (error) {
      if (error instanceof NotYetDelivered) return shelveEvent(db, id, "parked");
      if (this.willPass(error) || (this.failures.get(id) ?? 0) + 1 < MOST_ATTEMPTS) throw error;
      shelveEvent(db, id, "failed");
      logger.error({ event: id, error: loggable(error) }, "Set aside an event that keeps failing");
      onSetAside(body);
    }
  }

  /** Whether the fault lies with Slack or the disk, and not with the event. */
  private willPass(error: unknown): boolean {
    const failure = failureOf(error);
    return failure ? failure.kind !== "refused" : explainDatabaseError(error, "") !== undefined;
  }

  private retryLater(id: string, error: unknown): void {
    const { db, logger, speed, onFatal } = this.options;
    const failure = failureOf(error);
    if (failure?.kind === "revoked") onFatal(botTokenRefused(failure.code));
    const failures = (this.failures.get(id) ?? 0) + 1;
    this.failures.set(id, failures);
    const reason = explainDatabaseError(error, db.$client.name)?.message ?? failure ?? loggable(error);
    logger.warn({ event: id, reason }, "Could not handle an event, and will try again");
    const wait = failure?.kind === "rate-limited" ? 1000 * failure.seconds : backoffMs(failures) / speed;
    setTimeout(() => this.schedule([id]), wait).unref();
  }
}
