import { normalise } from "../model/normalise.ts";
import type { Segment } from "../posting/split-posting.ts";
import { writing } from "../store/database.ts";
import { writeMeta } from "../store/meta.ts";
import { deletePosting, type StoredSentence, sentencesOf, upsertPosting } from "../store/postings.ts";
import { type SiftedSentence, siftSegments } from "./classify.ts";
import { removeVotes } from "./voting.ts";
import type { Workspace } from "./workspace.ts";

export type PostingSentence = SiftedSentence & StoredSentence;

export interface PostingText {
  /** Slack's id for the file, or "" for typed text. */
  fileId: string;
  title: string;
  segments: Segment[];
}

/** Stores a posting, or replaces it after an edit. Returns its id. */
export function savePosting(workspace: Workspace, pasteId: number, { fileId, title, segments }: PostingText): number {
  const rows = siftSegments(workspace.model(), segments).map(({ text, layout, modelLabel }) => ({
    key: normalise(text),
    text,
    layout,
    firstLabel: modelLabel,
  }));
  return upsertPosting(workspace.db, { pasteId, fileId, title }, rows);
}

/** A stored posting's sentences, labelled by the model and the votes as they are now. */
export function readPosting(workspace: Workspace, postingId: number): PostingSentence[] {
  const stored = sentencesOf(workspace.db, postingId);
  return siftSegments(workspace.model(), stored).map((sifted, at) => ({ ...stored[at], ...sifted }));
}

/** Deletes postings, the votes cast on them and what those taught. Returns one key for each vote. */
export function erasePostings(workspace: Workspace, postingIds: number[]): string[] {
  const { db } = workspace;
  return writing(db, () =>
    postingIds.flatMap((id) => {
      deletePosting(db, id);
      writeMeta(db, "scrubDue", "yes");
      return removeVotes(workspace, { postingId: id });
    }),
  );
}
