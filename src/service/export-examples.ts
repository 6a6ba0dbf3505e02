import type { Split } from "../model/split.ts";
import { readExamples } from "../store/examples.ts";
import { findVotes } from "../store/votes.ts";
import { UserError } from "../user-error.ts";
import type { Workspace } from "./workspace.ts";

/** A header and the standing votes, oldest first. With their voters, they import as the same majorities and ties. */
export function voteRows({ db }: Workspace): string[][] {
  const votes = findVotes(db, { standing: true }).reverse();
  return [["text", "label", "voter"], ...votes.map(({ text, label, person }) => [text, label, person])];
}

/** A header and one split of the rows under the base in use. */
export function splitRows({ db }: Workspace, split: Split): string[][] {
  const examples = readExamples(db, split);
  if (examples.length === 0) {
    throw new UserError(`The model in use has no ${split} split stored: run \`jobsift train\` on a table first.`);
  }
  return [["text", "label"], ...examples.map(({ text, label }) => [text, label])];
}
