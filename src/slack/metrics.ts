import { Counter, Gauge, Registry } from "prom-client";
import type { Database } from "../store/database.ts";
import { countEvents } from "../store/inbox.ts";
import { countJobs } from "../store/outbox.ts";
import { voteTotals } from "../store/votes.ts";

export interface Metrics {
  registry: Registry;
  deliveries: Counter<"outcome">;
  sends: Counter<"kind" | "outcome">;
}

export function createMetrics(db: Database, isHealthy: () => boolean): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });
  gauge("jobsift_healthy", "1 while Slack is connected and events can be stored.", () => Number(isHealthy()));
  gauge("jobsift_events_pending", "Events that are stored and not yet handled.", () => countEvents(db, "pending"));
  gauge("jobsift_events_set_aside", "Events that kept failing.", () => countEvents(db, "failed"));
  gauge("jobsift_outbox_jobs", "Calls to Slack that are still to be made.", () => countJobs(db));
  gauge("jobsift_votes", "Standing votes.", () => voteTotals(db).votes);
  return {
    registry,
    deliveries: new Counter({
      name: "jobsift_deliveries_total",
      help: "Deliveries from Slack, by whether they could be stored.",
      labelNames: ["outcome"],
      registers,
    }),
    sends: new Counter({
      name: "jobsift_sends_total",
      help: "Attempts to send something to Slack.",
      labelNames: ["kind", "outcome"],
      registers,
    }),
  };
}
