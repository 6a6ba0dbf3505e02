import { parse } from "node:path";
import { summarise } from "../../service/classify.ts";
import { exportPosting } from "../../service/export-posting.ts";
import { labelUploadedTable } from "../../service/label-table.ts";
import { readPosting } from "../../service/postings.ts";
import { findPosting, type Posting } from "../../store/postings.ts";
import { findReply } from "../../store/replies.ts";
import { UserError } from "../../user-error.ts";
import { counted } from "../../wording.ts";
import type { Bot } from "../bot.ts";
import { withDownload } from "../download.ts";
import { drawHome, drawModal } from "../draw-views.ts";
import { refusalCode } from "../failure.ts";
import { fetchSlack } from "../fetch-slack.ts";
import { threadOf } from "../replies.ts";
import { notice } from "../views/blocks.ts";
import { enqueue, type Job, type Place } from "./jobs.ts";
import { postMessage, postReply, updatePostedReply } from "./send-reply.ts";

/** Refusals that leave things as they were meant to be. */
const ALREADY_SO = ["already_reacted", "message_not_found", "not_found"];

export async function send(bot: Bot, job: Job): Promise<void> {
  await call(bot, job).catch((error: unknown) => {
    const createsNothing = ["update", "delete", "seed", "modal"].includes(job.kind);
    if (!createsNothing || !ALREADY_SO.includes(refusalCode(error) ?? "")) throw error;
  });
}

async function call(bot: Bot, job: Job): Promise<unknown> {
  const { client } = bot;
  switch (job.kind) {
    case "post":
      return postReply(bot, job.replyId);
    case "update":
      return updatePostedReply(bot, job.replyId);
    case "delete":
      return client.chat.delete({ channel: job.channel, ts: job.ts });
    case "seed":
      return client.reactions.add({ channel: job.channel, timestamp: job.ts, name: job.emoji });
    case "say":
      return postMessage(bot, job, job.message);
    case "whisper": {
      const { channel, person: user, threadTs, message } = job;
      return client.chat.postEphemeral({ channel, user, thread_ts: threadTs ?? undefined, ...message });
    }
    case "respond": {
      const response_type = job.inChannel ? "in_channel" : "ephemeral";
      const body = JSON.stringify({ ...job.message, response_type, replace_original: false });
      return fetchSlack(job.url, { method: "POST", headers: { "Content-Type": "application/json" }, body });
    }
    case "download":
      return sendDownload(bot, job);
    case "label-table":
      return sendLabelledTable(bot, job);
    case "home":
      return client.views.publish({ user_id: job.person, view: await drawHome(bot, job.person) });
    case "modal":
      return client.views.update({ view_id: job.viewId, view: drawModal(bot.workspace, job.state) });
  }
}

async function sendDownload(bot: Bot, { replyId, format }: Job & { kind: "download" }): Promise<void> {
  const digest = findReply(bot.db, replyId);
  if (!digest) return;
  const { id, title, fileId } = findPosting(bot.db, digest.postingId) as Posting;
  const bytes = await exportPosting(title, summarise(readPosting(bot.workspace, id)), format);
  const name = `${fileId ? parse(title).name : "posting"}-sifted.${format}`;
  await upload(bot, threadOf(digest), { name, bytes }, "Here is every line of the posting, with its label.");
}

async function sendLabelledTable(bot: Bot, job: Job & { kind: "label-table" }): Promise<void> {
  const { file, channel, threadTs, person } = job;
  // A file needs the id of the DM itself, and posting to the person is how to learn it without another scope.
  if (channel === person) {
    const dm = await postMessage(bot, job, notice("I am labelling the table that you picked."));
    return bot.outbox.record(() => enqueue(bot.db, { ...job, channel: dm.channel }));
  }
  try {
    const table = await withDownload(bot.client, file, (bytes) => labelUploadedTable(bot.workspace, file.name, bytes));
    await upload(bot, job, table, `I labelled ${counted(table.rows, "row")}: see the last two columns.`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    enqueue(bot.db, { kind: "say", channel, threadTs, person, message: notice(error.message) });
  }
}

async function upload(
  { client }: Bot,
  { channel: channel_id, threadTs }: Place,
  file: { name: string; bytes: Uint8Array },
  comment: string,
): Promise<void> {
  const content = { filename: file.name, file: Buffer.from(file.bytes), initial_comment: comment };
  const destination = threadTs ? { channel_id, thread_ts: threadTs } : { channel_id };
  await client.files.uploadV2({ ...destination, ...content });
}
