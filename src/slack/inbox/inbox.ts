import { DAY, now } from "../../clock.ts";
import { writing } from "../../store/database.ts";
import { findEvent, finishEvent, pendingEventIds, reviveEvents, shelveEvent, storeEvent } from "../../store/inbox.ts";
import { writeMeta } from "../../store/meta.ts";
import { loggable } from "../logging.ts";
import { reportSetback, retryDelayMs, type Surroundings, willPass } from "../setback.ts";
import { type Body, describeDelivery, serialiseDelivery } from "./delivery.ts";

/** Thrown by a listener whose event is about a message that has not been delivered yet. */
export class NotYetDelivered extends Error {}

export interface InboxOptions extends Surroundings {
  botId: string;
  /** Must be safe to repeat: after a crash, an event that was not marked done is handled again. */
  handle(body: Body): Promise<void>;
  onSetAside(body: Body): void;
  onHandled(): void;
}

const MOST_ATTEMPTS = 3;
/** After this long, a failure is taken to be the event's own, whatever Slack or the disk says. */
const LONGEST_OUTAGE = DAY;

/** Keeps each delivery in SQLite from before it is acknowledged until it has taken effect. */
export class Inbox {
  private readonly ready = new Set<string>();
  private readonly running = new Set<Promise<void>>();
  private readonly failures = new Map<string, number>();
  private scheduled = false;
  private stopped = false;
  private lastWriteWorked = true;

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
    const { db, botId } = this.options;
    try {
      const event = { ...describeDelivery(body), body: serialiseDelivery(body, botId), at: now() };
      if (storeEvent(db, event)) this.schedule([event.id]);
      this.lastWriteWorked = true;
    } catch (error) {
      this.lastWriteWorked = false;
      reportSetback(this.options, error, "Could not store an event, so did not acknowledge it");
      throw error;
    }
  }

  /** After a failure it tries a write of its own, since no event may come to show that the disk is well again. */
  canStore(): boolean {
    try {
      if (!this.lastWriteWorked) writeMeta(this.options.db, "probe", String(now()));
      this.lastWriteWorked = true;
    } catch (error) {
      reportSetback(this.options, error, "Still cannot store events");
    }
    return this.lastWriteWorked;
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
      if (event?.state === "pending" && event.body) await this.handle(id, JSON.parse(event.body), event.at);
      this.failures.delete(id);
      this.options.onHandled();
    } catch (error) {
      if (!this.stopped) this.retryLater(id, error);
    }
  }

  private async handle(id: string, body: Body, storedAt: number): Promise<void> {
    const { db, logger, handle, onSetAside } = this.options;
    try {
      await handle(body);
      finishEvent(db, id);
    } catch (error) {
      if (error instanceof NotYetDelivered) return shelveEvent(db, id, "parked");
      const isOutage = willPass(error) && now() - storedAt < LONGEST_OUTAGE;
      if (isOutage || (this.failures.get(id) ?? 0) + 1 < MOST_ATTEMPTS) throw error;
      writing(db, () => {
        shelveEvent(db, id, "failed");
        onSetAside(body);
      });
      logger.error({ event: id, error: loggable(error) }, "Set aside an event that keeps failing");
    }
  }

  private retryLater(id: string, error: unknown): void {
    reportSetback(this.options, error, "Could not handle an event, and will try again", { event: id });
    const failures = (this.failures.get(id) ?? 0) + 1;
    this.failures.set(id, failures);
    setTimeout(() => this.schedule([id]), retryDelayMs(error, failures, this.options.speed)).unref();
  }
}
