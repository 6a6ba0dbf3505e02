import type { Leaning } from "../model/classifier.ts";
import { NONE, type VoteLabel } from "../model/labels.ts";
import { chooseForReview } from "../model/review-order.ts";
import { type StoredSentence, sentencesVisibleTo, type Viewer, votedTextsVisibleTo } from "../store/postings.ts";
import { votesOn } from "../store/votes.ts";
import { leaningsIn } from "./explain.ts";
import type { Workspace } from "./workspace.ts";

/** Only the newest sentences are looked at, so that the work does not grow with the database. */
const RECENT_SENTENCES = 1500;
const RECENT_VOTES = 300;

/** The sentences whose labels would teach the most, of those that the viewer may see and has not answered. */
export function reviewQueue(workspace: Workspace, viewer: Viewer, size: number): StoredSentence[] {
  const { db } = workspace;
  const { classes, verdictOn } = workspace.model();
  const isOpen = ({ key, firstLabel }: StoredSentence): boolean => {
    const verdict = verdictOn(key);
    if (!verdict) return firstLabel !== NONE;
    return verdict.label === null && !votesOn(db, key).some(({ person }) => person === viewer.person);
  };
  const distinct = new Map(sentencesVisibleTo(db, viewer, RECENT_SENTENCES).map((row) => [row.key, row]));
  const candidates = [...distinct.values()]
    .filter(isOpen)
    .map((row) => ({ ...row, prediction: classes.predict(row.text), disputed: verdictOn(row.key) !== undefined }));
  return chooseForReview(candidates, size);
}

/** What votes have taught, in words taken only from sentences that the viewer may see. */
export function taughtWords(workspace: Workspace, viewer: Viewer, size: number): Leaning<VoteLabel>[] {
  const texts = new Set(votedTextsVisibleTo(workspace.db, viewer, RECENT_VOTES));
  return leaningsIn(workspace, [...texts]).slice(0, size);
}
