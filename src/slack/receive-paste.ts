import { MINUTE } from "../clock.ts";
import { isTable } from "../files/file-kind.ts";
import { readDocument } from "../files/read-document.ts";
import { normalise } from "../model/normalise.ts";
import { splitPosting } from "../posting/split-posting.ts";
import { titleOf } from "../posting/title.ts";
import { type PostingText, savePosting } from "../service/postings.ts";
import { writing } from "../store/database.ts";
import { discardEvents } from "../store/inbox.ts";
import {
  countPastes,
  DELETED,
  findPaste,
  findPosting,
  type NewPaste,
  type Paste,
  type Posting,
  postingsOfPaste,
  sentencesOf,
  UNREAD,
  upsertPaste,
} from "../store/postings.ts";
import { requestScrub } from "../store/scrub.ts";
import { UserError } from "../user-error.ts";
import type { Bot } from "./bot.ts";
import { type DescribedFile, describeFile, type SharedFile, withDownload } from "./download.ts";
import { subjectOf, timeOf } from "./inbox/delivery.ts";
import { enqueue } from "./outbox/jobs.ts";
import { answerPosting, removePostings } from "./replies.ts";
import { clip, type Message, notice } from "./views/blocks.ts";
import { GUIDE } from "./views/guide.ts";

export interface Incoming extends NewPaste {
  text: string;
  files: SharedFile[];
}

/** What one part of a message turns out to be. */
type Part = { posting: PostingText } | { table: DescribedFile } | { answer: Message };

const MOST_PER_MINUTE = 30;
export const PLEASE_WAIT = notice(
  `That is over ${MOST_PER_MINUTE} postings in a minute, so I skipped the last ones. Please wait a minute, then send them again.`,
);
const NO_LINKS = notice("I do not follow links. Please paste the posting's text, or upload the page as a file.");
/** Matched against normalised text, which has no spaces. */
const SMALL_TALK = /^(|help(me)?|(hi|hello|hey|hiya|good(morning|afternoon|evening))(there|jobsift)?|thanks|thankyou)$/;
/** Beside a file, anything this short is a covering note and not a posting. */
const LONGEST_NOTE = 200;

export function isFlooding({ db }: Bot, { channel, ts, author, at }: NewPaste): boolean {
  return !findPaste(db, channel, ts) && countPastes(db, author, at - MINUTE, at) >= MOST_PER_MINUTE;
}

/** Reads a new or edited message and queues the answer. An older or repeated version of a message changes nothing. */
export async function receivePaste(bot: Bot, { text, files, ...paste }: Incoming): Promise<void> {
  const { db, workspace } = bot;
  const { id, editedAt: readUpTo } =
    findPaste(db, paste.channel, paste.ts) ?? upsertPaste(db, { ...paste, editedAt: UNREAD });
  // Deleting a file changes its message, but need not count as an edit. No edit can add or change a file.
  const attached = files.filter(({ mode }) => mode !== "tombstone");
  const isDeleted = ({ fileId }: Posting): boolean =>
    files.some((file) => file.id === fileId && !attached.includes(file));
  if (attached.length < files.length)
    writing(db, () => removePostings(workspace, postingsOfPaste(db, id).filter(isDeleted)));
  if (readUpTo >= paste.editedAt) return;

  const parts = await Promise.all([
    ...(files.length > 0 && text.length <= LONGEST_NOTE ? [] : [orRefusal(async () => readText(text))]),
    ...(readUpTo === UNREAD ? attached.map((file) => orRefusal(() => readFile(bot, file))) : []),
  ]);
  writing(db, () => {
    const wasOvertaken = (findPaste(db, paste.channel, paste.ts)?.editedAt ?? DELETED) >= paste.editedAt;
    if (!wasOvertaken) answer(bot, upsertPaste(db, paste), parts, attached);
  });
  bot.inbox.resume(subjectOf(paste.channel, paste.ts));
}

/** Forgets a message that was deleted in Slack, even if that news comes before the message does. */
export function forgetPaste({ db, workspace }: Bot, channel: string, ts: string): void {
  writing(db, () => {
    const { id } = upsertPaste(db, { channel, ts, threadTs: null, author: "", at: timeOf(ts), editedAt: DELETED });
    removePostings(workspace, postingsOfPaste(db, id));
    if (discardEvents(db, { subject: subjectOf(channel, ts) }) > 0) requestScrub(db);
  });
}

function readText(text: string): Part {
  if (SMALL_TALK.test(normalise(text))) return { answer: GUIDE };
  if (/^https?:\S+$/.test(text)) return { answer: NO_LINKS };
  const segments = splitPosting(text);
  if (segments.length === 0) return { answer: GUIDE };
  const opening = segments.find(({ layout }) => !layout.heading) ?? segments[0];
  // Without a title, the opening words at least tell one posting from another.
  const untitled = segments.length === 1 ? opening.text : `Posting: “${clip(opening.text, 45)}”`;
  const title = titleOf(segments) ?? untitled;
  return { posting: { fileId: "", title: clip(title, 70), segments } };
}

async function readFile({ client }: Bot, shared: SharedFile): Promise<Part> {
  const file = await describeFile(client, shared);
  if (isTable(file.name)) return { table: file };
  // A snippet is text whatever its title, in which ".NET" is no extension.
  const isUntyped = file.mode === "snippet" && !/\.(md|html?)$/i.test(file.name);
  const text = await withDownload(client, file, (bytes) => readDocument(isUntyped ? "The snippet" : file.name, bytes));
  return { posting: { fileId: file.id, title: file.name, segments: splitPosting(text) } };
}

function orRefusal(read: () => Promise<Part>): Promise<Part> {
  return read().catch((error: unknown) => {
    if (error instanceof UserError) return { answer: notice(error.message) };
    throw error;
  });
}

function answer({ db, workspace }: Bot, paste: Paste, parts: Part[], attached: SharedFile[]): void {
  const to = { channel: paste.channel, threadTs: paste.threadTs, person: paste.author };
  const earlier = postingsOfPaste(db, paste.id);
  const kept = new Set(attached.map(({ id }) => id));
  for (const part of parts) {
    if ("answer" in part) enqueue(db, { kind: "say", ...to, message: part.answer });
    else if ("table" in part) enqueue(db, { kind: "label-table", ...to, file: part.table });
    else {
      const { fileId } = part.posting;
      const before = earlier.flatMap((posting) => (posting.fileId === fileId ? sentencesOf(db, posting.id) : []));
      answerPosting(workspace, findPosting(db, savePosting(workspace, paste.id, part.posting)) as Posting, before);
      kept.add(fileId);
    }
  }
  removePostings(
    workspace,
    earlier.filter(({ fileId }) => !kept.has(fileId)),
  );
}
