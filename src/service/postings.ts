import { normalise } from "../model/normalise.ts";
import type { Segment } from "../posting/split-posting.ts";
import { writing } from "../store/database.ts";
import { deletePosting, findSentence, type StoredSentence, sentencesOf, upsertPosting } from "../store/postings.ts";
import { requestScrub } from "../store/scrub.ts";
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

/** One stored sentence, labelled in the context of its posting. */
export function readSentence(workspace: Workspace, id: number): PostingSentence | undefined {
  const stored = findSentence(workspace.db, id);
  return stored && readPosting(workspace, stored.postingId).find((sentence) => sentence.id === id);
}

/** Deletes a posting, the votes cast on it and what those taught. Returns the keys of the sentences voted on. */
export function erasePosting(workspace: Workspace, postingId: number): string[] {
  const { db } = workspace;
  return writing(db, () => {
    deletePosting(db, postingId);
    requestScrub(db);
    return removeVotes(workspace, { postingId });
  });
}
