import type { Label, VoteLabel } from "./model/labels.ts";
import { LABELS, parseLabel, VOTE_LABELS } from "./model/labels.ts";
import type { Evaluation } from "./model/metrics.ts";
import { normalise } from "./model/normalise.ts";
import type { Checklist } from "./posting/checklist.ts";
import { classifyPosting, labelSentences } from "./service/classify.ts";
import { openWorkspace } from "./service/open-workspace.ts";
import { gatherStats } from "./service/stats.ts";
import { IMPORTER, importVotes, removeVotes } from "./service/voting.ts";
import { UserError } from "./user-error.ts";

// The types are declared here so that they stay the same, and need no types of the database's.

export type { Checklist, Evaluation, Label, VoteLabel };
export { LABELS, UserError };

export interface Answer<Class = Label> {
  label: Class;
  /** From 0 to 1: the model's probability, or the share of voters who chose the label. */
  confidence: number;
  unsure: boolean;
  runnerUp: Class;
}

export interface Posting {
  /** In order. `label` is null for what is set aside: headings, benefits, company blurb and legal text. */
  sentences: (Answer<Label | null> & { text: string })[];
  checklist: Checklist;
  notes: string[];
}

export interface Lesson {
  text: string;
  label: VoteLabel;
  /** Each voter has one vote on a sentence, and the majority wins. */
  voter?: string;
}

export interface Jobsift {
  /** Reads a whole posting. */
  classify(posting: string): Posting;
  /** Gives each sentence one of the six classes. */
  label(sentences: readonly string[]): Answer[];
  /** Votes, as reactions do, all or none. Returns how many votes were new or changed. */
  teach(lessons: readonly Lesson[]): number;
  /** Takes back a voter's vote on a sentence, and all that it taught. Returns whether there was one. */
  unteach(lesson: Omit<Lesson, "label">): boolean;
  /** Scores the model, with its votes, on the held-out sentences. */
  evaluate(): Promise<Evaluation<Label>>;
  close(): void;
}

/**
 * Opens a database, which a bot or a command may be using too. A new one starts with the starter model.
 *
 * @example
 * const jobsift = await openJobsift("jobsift.db");
 * jobsift.label(["Five years in a busy kitchen."])[0].label; // "Experience"
 */
export async function openJobsift(path: string): Promise<Jobsift> {
  if (!path) throw new UserError('No database was named: pass its path, as in openJobsift("jobsift.db").');
  const workspace = await openWorkspace(path);
  return {
    classify(posting: string): Posting {
      const { sentences, ...findings } = classifyPosting(workspace, checkedText(posting));
      return { sentences: sentences.map(({ layout, modelLabel, verdict, ...sentence }) => sentence), ...findings };
    },
    label: (sentences) => labelSentences(workspace, checkedList(sentences).map(checkedText)),
    teach: (lessons) => importVotes(workspace, checkedList(lessons).map(checked)).length,
    unteach: ({ text, voter }) =>
      removeVotes(workspace, { person: voter || IMPORTER, key: normalise(checkedText(text)) }).length > 0,
    evaluate: async () => (await gatherStats(workspace)).heldOut,
    close: () => workspace.close(),
  };
}

function checked(lesson: Lesson): Lesson {
  const label = parseLabel(String(lesson.label));
  if (!label) throw new UserError(`"${lesson.label}" is not a class: use one of ${VOTE_LABELS.join(", ")}.`);
  if (!normalise(checkedText(lesson.text)))
    throw new UserError(`"${lesson.text}" has no words to learn from: leave it out.`);
  return { ...lesson, label };
}

// Types do not protect callers in JavaScript, nor those with an empty cell in their data.

function checkedList<Item>(list: readonly Item[]): readonly Item[] {
  if (Array.isArray(list)) return list;
  throw new UserError("This method takes an array: put even a single item in one.");
}

function checkedText(text: string): string {
  if (typeof text === "string") return text;
  throw new UserError(
    `Text must be a string, not ${text === null ? "null" : typeof text}: convert it, or leave it out.`,
  );
}
