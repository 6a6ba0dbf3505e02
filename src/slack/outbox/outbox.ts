import { writing } from "../../store/database.ts";
import { readMeta, writeMeta } from "../../store/meta.ts";
import { amendJob, finishJob, nextJob, type OutboxRow } from "../../store/outbox.ts";
import { failureOf } from "../failure.ts";
import { patiently, reportSetback, retryDelayMs, type Surroundings, willPass } from "../setback.ts";
import type { Job } from "./jobs.ts";
import { LIMITS, type Method, Pacer } from "./pacer.ts";

export interface OutboxOptions extends Surroundings {
  send(job: Job): Promise<void>;
  /** Before a job of unknown outcome is repeated. Rejects while Slack is not answering. */
  hasArrived(job: Job): Promise<boolean>;
  /** `reason` is Slack's error code, "unconfirmed" or "internal". */
  onGivenUp(job: Job, reason: string): void;
}

/** Other processes add jobs too. */
const POLL_MS = 1000;
const MOST_DOUBTS = 2;
/** For a job that fails through a fault of the bot's own. */
const MOST_ATTEMPTS = 3;
/** After this many failures a job goes to the back of its lane, so that it cannot block the others. */
const PATIENCE = 6;
const LOWEST_PRIORITY = 9;

/** Sends the stored jobs within Slack's limits, and keeps each until Slack has taken it or refused it for good. */
export class Outbox {
  private readonly pacers: Pacer[];
  private readonly sending = new Set<Promise<void>>();
  private readonly failures = new Map<number, number>();
  private readonly stopping = new AbortController();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: OutboxOptions) {
    this.pacers = (Object.keys(LIMITS) as Method[]).map((method) => new Pacer(method, options.speed));
    for (const pacer of this.pacers) pacer.pause(Number(readMeta(options.db, `pause:${pacer.method}`) ?? 0));
  }

  /** Starts the jobs whose turn has come, one for each method at a time: drawing a message holds up all else. */
  pump(): void {
    clearTimeout(this.timer);
    if (this.stopping.signal.aborted) return;
    let mayBeMore = false;
    try {
      for (const pacer of this.pacers) {
        const row = this.next(pacer);
        if (row) this.start(pacer, row);
        mayBeMore ||= row !== undefined;
      }
    } catch (error) {
      reportSetback(this.options, error, "Could not read the outbox");
    }
    const nextChange = mayBeMore ? 0 : Math.min(...this.pacers.map((pacer) => pacer.nextChange));
    this.timer = setTimeout(() => this.pump(), Math.min(POLL_MS, Math.max(1, nextChange - Date.now())));
  }

  /** Notes what came of a call, waiting for the disk if need be: a post that went unnoted would be made again. */
  record(write: () => void): Promise<void> {
    const attempt = (): void => writing(this.options.db, write);
    return patiently(this.options, "record a message", attempt, this.stopping.signal);
  }

  get isSending(): boolean {
    return this.sending.size > 0;
  }

  /** What is not sent by now stays stored for the next run. */
  stop(): void {
    this.stopping.abort();
    clearTimeout(this.timer);
  }

  private next(pacer: Pacer): OutboxRow | undefined {
    const busy = pacer.busyLanes();
    if (pacer.opensAt > Date.now()) return undefined;
    const first = nextJob(this.options.db, pacer.method, busy);
    if (!first || !pacer.recentLanes.includes(first.lane)) return first;
    return nextJob(this.options.db, pacer.method, [...busy, ...pacer.recentLanes]) ?? first;
  }

  private start(pacer: Pacer, row: OutboxRow): void {
    pacer.begin(row.lane);
    const sent = this.deliver(pacer, row)
      .then(() => void this.failures.delete(row.id))
      .catch((error: unknown) => this.restAfter(row, error))
      .then((restMs) => {
        this.sending.delete(sent);
        pacer.end(row.lane, restMs);
        this.pump();
      });
    this.sending.add(sent);
  }

  /** Resolves when the job is done with, and rejects when it is to be tried again. */
  private async deliver(pacer: Pacer, row: OutboxRow): Promise<void> {
    const { db, send, hasArrived } = this.options;
    const job = row.job as Job;
    const failures = this.failures.get(row.id) ?? 0;
    if (failures === PATIENCE) amendJob(db, row.id, { priority: LOWEST_PRIORITY });
    if (row.doubts > 0 && (await hasArrived(job))) return finishJob(db, row);
    if (row.doubts >= MOST_DOUBTS) return this.giveUp(row, "unconfirmed");

    // Written first, so that a crash in mid-send counts as an unknown outcome too.
    if (pacer.limit.creates) amendJob(db, row.id, { doubts: row.doubts + 1 });
    try {
      await send(job);
    } catch (error) {
      const failure = failureOf(error);
      if (failure?.kind === "unknown-outcome") throw error;
      if (failure?.kind === "refused") return this.giveUp(row, failure.code);
      if (!willPass(error) && failures + 1 >= MOST_ATTEMPTS) return this.giveUp(row, "internal");
      if (failure?.kind === "rate-limited") await this.pause(pacer, failure.seconds);
      await this.record(() => amendJob(db, row.id, { doubts: row.doubts }));
      throw error;
    }
    await this.record(() => finishJob(db, row));
  }

  private pause(pacer: Pacer, seconds: number): Promise<void> {
    const until = Date.now() + 1000 * seconds;
    pacer.pause(until);
    return this.record(() => writeMeta(this.options.db, `pause:${pacer.method}`, String(until)));
  }

  private giveUp(row: OutboxRow, reason: string): Promise<void> {
    const { db, logger, onGivenUp } = this.options;
    logger.error({ method: row.method, job: row.id, reason }, "Gave up on a message to Slack");
    return this.record(() => {
      onGivenUp(row.job as Job, reason);
      finishJob(db, row);
    });
  }

  /** How long the job's lane should wait. */
  private restAfter({ id, method }: OutboxRow, error: unknown): number {
    if (this.stopping.signal.aborted) return 0;
    reportSetback(this.options, error, "Could not send a message, and will try again", { method, job: id });
    const failures = (this.failures.get(id) ?? 0) + 1;
    this.failures.set(id, failures);
    return retryDelayMs(error, failures, this.options.speed);
  }
}
