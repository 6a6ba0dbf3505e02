import type { HomeView, ModalView } from "@slack/types";
import { explain } from "../service/explain.ts";
import { type PostingSentence, readPosting, readSentence } from "../service/postings.ts";
import { taughtWords } from "../service/review.ts";
import { gatherStats } from "../service/stats.ts";
import type { Workspace } from "../service/workspace.ts";
import type { Database } from "../store/database.ts";
import { type Posting, postingsBy } from "../store/postings.ts";
import { repliesTo } from "../store/replies.ts";
import { findVotes } from "../store/votes.ts";
import type { Bot } from "./bot.ts";
import type { ModalState } from "./outbox/jobs.ts";
import { isDigest } from "./replies.ts";
import { home } from "./views/home.ts";
import { relabelModal } from "./views/relabel.ts";
import { reviewModal } from "./views/review.ts";

export const TAUGHT_WORDS = 8;
const RECENT_POSTINGS = 5;
const RECENT_VOTES = 15;

export async function drawHome({ workspace, db, people }: Bot, person: string): Promise<HomeView> {
  const [viewer, stats] = await Promise.all([people.viewer(person), gatherStats(workspace)]);
  return home({
    stats,
    leanings: taughtWords(workspace, viewer, TAUGHT_WORDS),
    postings: recentPostings(db, person).map((posting) => ({
      posting,
      sentences: readPosting(workspace, posting.id),
    })),
    votes: findVotes(db, { person, standing: true }, RECENT_VOTES),
  });
}

/** Whole postings come first, so that a few single sentences do not push them out. */
function recentPostings(db: Database, person: string): Posting[] {
  const recent = postingsBy(db, person, 10 * RECENT_POSTINGS);
  const whole = recent.filter(({ id }) => repliesTo(db, id).some(isDigest));
  return [...new Set([...whole, ...recent])].slice(0, RECENT_POSTINGS);
}

export function drawModal(workspace: Workspace, state: ModalState): ModalView {
  if (state.name === "relabel") return relabelModal(readPosting(workspace, state.postingId), state);
  const read = (id: number | undefined): PostingSentence | undefined => (id ? readSentence(workspace, id) : undefined);
  const next = read(state.queue[state.position]);
  const wasDeleted = !next && state.position < state.queue.length;
  if (wasDeleted) return drawModal(workspace, { ...state, position: state.position + 1 });
  const sentence = read(state.answered);
  return reviewModal({ next, answered: sentence && { sentence, explanation: explain(workspace, sentence) } }, state);
}
