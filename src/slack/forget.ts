import { removeVotes } from "../service/voting.ts";
import type { Workspace } from "../service/workspace.ts";
import { writing } from "../store/database.ts";
import { discardEvents } from "../store/inbox.ts";
import { cancelJobsFor } from "../store/outbox.ts";
import { disownPastes, postingsBy } from "../store/postings.ts";
import { requestScrub } from "../store/scrub.ts";
import { deleteWithdrawalsBy } from "../store/votes.ts";
import { refreshSentences, removePostings } from "./replies.ts";

/** Deletes all that a person sent and taught, and says how much that was. The bot takes down its replies to them. */
export function forgetPerson(workspace: Workspace, person: string): { postings: number; votes: number } {
  const { db } = workspace;
  return writing(db, () => {
    discardEvents(db, { person });
    cancelJobsFor(db, person);
    const keys = removeVotes(workspace, { person });
    deleteWithdrawalsBy(db, person);
    const postings = postingsBy(db, person);
    removePostings(workspace, postings);
    disownPastes(db, person);
    refreshSentences(db, keys);
    requestScrub(db);
    return { postings: postings.length, votes: keys.length };
  });
}
