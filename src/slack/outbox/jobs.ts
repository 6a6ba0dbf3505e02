import { createHash } from "node:crypto";
import { now } from "../../clock.ts";
import type { Database } from "../../store/database.ts";
import { putJob } from "../../store/outbox.ts";
import type { DescribedFile } from "../download.ts";
import type { Message } from "../views/blocks.ts";
import type { DownloadChoice } from "../views/digest.ts";
import type { RelabelState } from "../views/relabel.ts";
import type { ReviewState } from "../views/review.ts";
import type { Method } from "./pacer.ts";

export interface Place {
  /** A conversation, or a person's id for their DM. */
  channel: string;
  threadTs?: string | null;
}

export type ModalState = ({ name: "relabel" } & RelabelState) | ({ name: "review" } & ReviewState);

/**
 * Something to send. Replies and views are drawn when their turn comes, so that they show the latest votes and many
 * changes cost one call. `person` is whom the job is for, and who is told if it cannot be done.
 */
export type Job = { person?: string } & (
  | { kind: "post"; replyId: number; channel: string; isCard: boolean }
  | { kind: "update"; replyId: number; channel: string }
  | { kind: "delete"; channel: string; ts: string }
  | { kind: "seed"; channel: string; ts: string; emoji: string }
  | ({ kind: "say"; message: Message } & Place)
  | ({ kind: "whisper"; person: string; message: Message } & Place)
  | { kind: "respond"; url: string; message: Message; inChannel?: boolean }
  | ({ kind: "download"; channel: string } & DownloadChoice)
  | ({ kind: "label-table"; file: DescribedFile } & Place)
  | { kind: "home"; person: string }
  | { kind: "modal"; viewId: string; state: ModalState }
);

const METHODS: Record<Job["kind"], Method> = {
  post: "chat.postMessage",
  say: "chat.postMessage",
  update: "chat.update",
  delete: "chat.delete",
  whisper: "chat.postEphemeral",
  seed: "reactions.add",
  respond: "response_url",
  download: "files.upload",
  "label-table": "files.upload",
  home: "views.publish",
  modal: "views.update",
};

export function enqueue(db: Database, job: Job): void {
  putJob(db, {
    key: keyOf(job),
    method: METHODS[job.kind],
    lane: laneOf(job),
    priority: canWait(job) ? 1 : 0,
    job,
    person: job.person ?? null,
    at: now(),
  });
}

/** A new digest goes ahead of the cards due for an earlier one, and a voter's own card ahead of other postings'. */
function canWait(job: Job): boolean {
  return (job.kind === "post" && job.isCard) || (job.kind === "update" && !job.person);
}

function keyOf(job: Job): string {
  if (job.kind === "update") return `update:${job.replyId}`;
  if (job.kind === "modal") return `modal:${job.viewId}`;
  return createHash("sha256").update(JSON.stringify(job)).digest("base64");
}

function laneOf(job: Job): string {
  if ("channel" in job) return job.channel;
  if (job.kind === "respond") return job.url;
  return job.kind === "modal" ? job.viewId : job.person;
}
