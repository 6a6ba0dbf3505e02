import type { Database } from "../../store/database.ts";
import { notice } from "../views/blocks.ts";
import { enqueue, type Job } from "./jobs.ts";

const WHAT_FAILED: Partial<Record<Job["kind"], string>> = {
  post: "I could not post my answer to your posting",
  say: "I could not answer your message",
  update: "Your change is saved, but I could not update my message to show it",
  respond: "I could not show the answer to your command",
  download: "I could not send the file you asked for",
  "label-table": "I could not send your labelled table",
};

const ADVICE: [reason: RegExp, advice: string][] = [
  [/^unconfirmed$/, "Slack did not confirm it, twice. If it has not appeared, please ask again."],
  [/^internal$/, "That is a fault of mine, and it is in my log. Please tell whoever hosts me."],
  [/channel|archived|restricted_action/, "I may not write there. Invite me, or send it to me here."],
  [/edit_window|cant_update/, "This workspace does not let me edit it any more. My Home tab has the current labels."],
  [/file|storage/, "This workspace does not let me upload it. An admin can allow it or free some space."],
  [/scope/, "The app lacks a permission. Ask whoever hosts me to run jobsift doctor."],
];

/** Tells a person, in their DM, about a job that will never be done. */
export function apologise(db: Database, job: Job, reason: string): void {
  const what = WHAT_FAILED[job.kind];
  const wasToTheirDm = job.kind === "say" && job.channel === job.person;
  if (!what || !job.person || wasToTheirDm) return;
  const advice = ADVICE.find(([pattern]) => pattern.test(reason))?.[1] ?? "Please try again.";
  enqueue(db, {
    kind: "say",
    channel: job.person,
    person: job.person,
    message: notice(`${what} (${reason}). ${advice}`),
  });
}
