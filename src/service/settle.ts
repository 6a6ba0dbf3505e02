import { randomUUID } from "node:crypto";
import type { VoteLabel } from "../model/labels.ts";
import { lessonFeatures } from "../model/team-counts.ts";
import type { Database } from "../store/database.ts";
import { isHeldOut } from "../store/examples.ts";
import { writeMeta } from "../store/meta.ts";
import { addTeamCount, type StoredVerdict, swapVerdict, type TeamCount } from "../store/verdicts.ts";
import { toggleStanding, type Vote, votesOn } from "../store/votes.ts";

/**
 * Derives these sentences' verdicts and counts from their votes alone, so the order of events can never matter.
 * Returns what it added to the team counts.
 */
export function settle(db: Database, keys: string[]): TeamCount[] {
  const changes = new Map<string, TeamCount>();
  const count = (verdict: StoredVerdict | undefined, amount: number): void => {
    if (!verdict?.taught || !verdict.label) return;
    for (const feature of lessonFeatures(verdict.text)) {
      const cell = `${verdict.label} ${feature}`;
      const change = changes.get(cell);
      if (change) change.count += amount;
      else changes.set(cell, { feature, label: verdict.label, count: amount });
    }
  };

  for (const key of new Set(keys)) {
    const verdict = verdictOf(markStanding(db, votesOn(db, key)), isHeldOut(db, key));
    count(swapVerdict(db, key, verdict), -1);
    count(verdict, +1);
  }
  const counts = [...changes.values()].filter((change) => change.count !== 0);
  for (const change of counts) addTeamCount(db, change);
  if (keys.length > 0) writeMeta(db, "verdictsRevision", randomUUID());
  return counts;
}

/** Returns each person's latest vote, oldest first. */
function markStanding(db: Database, votes: Vote[]): Vote[] {
  votes.sort((a, b) => a.at - b.at || (a.person + a.source < b.person + b.source ? -1 : 1));
  const latest = new Map(votes.map((vote) => [vote.person, vote]));
  const stands = (vote: Vote): boolean => latest.get(vote.person) === vote;
  for (const vote of votes) if (vote.standing !== stands(vote)) toggleStanding(db, vote);
  return votes.filter(stands);
}

function verdictOf(standing: Vote[], heldOut: boolean): StoredVerdict | undefined {
  const camps = new Map<VoteLabel, Vote[]>();
  for (const vote of standing) camps.set(vote.label, [...(camps.get(vote.label) ?? []), vote]);
  const [largest, next] = [...camps.values()].sort((a, b) => b.length - a.length);
  if (!largest) return undefined;
  // Spellings of one sentence can differ in case and punctuation; the first voter's is the one that is learnt.
  const [{ key, text, label, at }] = largest;
  const tied = next?.length === largest.length;
  const tally = { agreeing: largest.length, voters: standing.length };
  return { key, text, at, ...tally, label: tied ? null : label, taught: !tied && !heldOut };
}
