import { now } from "../clock.ts";
import { type Example, NONE, type VoteLabel } from "../model/labels.ts";
import { normalise } from "../model/normalise.ts";
import { splitPosting } from "../posting/split-posting.ts";
import {
  deleteVote,
  findVote,
  findVotes,
  insertVote,
  recordWithdrawal,
  type Vote,
  type VoteEvent,
  type VoteFilter,
  votesOn,
  withdrawnAt,
} from "../store/votes.ts";
import { siftSegments } from "./classify.ts";
import type { LiveModel, Workspace } from "./workspace.ts";

// Each function returns the keys of the sentences whose votes it changed.

export type Ballot = Omit<Vote, "key" | "standing">;

/** Safe to repeat and to reorder: for each person and source, the latest vote or withdrawal wins. */
export function castVote(workspace: Workspace, ballot: Ballot): string[] {
  const { db } = workspace;
  return workspace.revote(() => {
    const isNews = ballot.at > Math.max(findVote(db, ballot)?.at ?? 0, withdrawnAt(db, ballot) ?? 0);
    return isNews ? putVote(workspace, ballot) : [];
  });
}

export function withdrawVote(workspace: Workspace, withdrawal: VoteEvent): string[] {
  const { db } = workspace;
  return workspace.revote(() => {
    recordWithdrawal(db, withdrawal);
    const vote = findVote(db, withdrawal);
    if (!vote || vote.at > withdrawal.at) return [];
    deleteVote(db, vote);
    return [vote.key];
  });
}

/** Leaves the model exactly as if these votes had never been cast. One key is returned for each vote. */
export function removeVotes(workspace: Workspace, filter: VoteFilter): string[] {
  return workspace.revote(() => {
    const votes = findVotes(workspace.db, filter);
    for (const vote of votes) deleteVote(workspace.db, vote);
    return votes.map(({ key }) => key);
  });
}

/** The voter of an imported row that names none. */
export const IMPORTER = "import";

export type ImportedRow = Example<VoteLabel> & { voter?: string };

/** Adds rows as votes, all or none. A voter's last row for a sentence wins, and one that already stands is skipped. */
export function importVotes(workspace: Workspace, rows: ImportedRow[]): string[] {
  const model = workspace.model();
  const latest = new Map<string, Omit<Ballot, "at" | "source"> & { key: string }>();
  for (const { text, label, voter } of rows) {
    const key = normalise(text);
    const vote = { person: voter || IMPORTER, key, text, label, postingId: null };
    if (key) latest.set(`${vote.person}\n${key}`, { ...vote, predicted: guess(model, { text, label }) });
  }
  const importedAt = now();
  return workspace.revote(() =>
    [...latest.values()].flatMap((vote, row) => {
      const standing = votesOn(workspace.db, vote.key).find((other) => other.standing && other.person === vote.person);
      const at = Math.max(importedAt + row, (standing?.at ?? 0) + 1);
      // With a source of its own, the vote that it supersedes stands again if this one is rolled back.
      return standing?.label === vote.label
        ? []
        : putVote(workspace, { ...vote, at, source: `import:${at}:${vote.key}` });
    }),
  );
}

function guess(model: LiveModel, { text, label }: Example<VoteLabel>): VoteLabel {
  const wasSetAside =
    label === NONE && siftSegments(model, splitPosting(text)).every((part) => part.modelLabel === NONE);
  return wasSetAside ? NONE : model.classes.predict(text).label;
}

function putVote({ db }: Workspace, ballot: Ballot): string[] {
  const key = normalise(ballot.text);
  const replaced = findVote(db, ballot);
  if (replaced) deleteVote(db, replaced);
  insertVote(db, { ...ballot, key, standing: true });
  return replaced ? [key, replaced.key] : [key];
}
