import { UNKNOWN } from "../model/hash-index.ts";
import { type Label, NONE, type VoteLabel } from "../model/labels.ts";
import { hashOfNormalised, normalise } from "../model/normalise.ts";
import { authorNotes } from "../posting/author-notes.ts";
import { buildChecklist, type Checklist } from "../posting/checklist.ts";
import { type LabelledSegment, labelPosting } from "../posting/label-posting.ts";
import { type Segment, splitPosting } from "../posting/split-posting.ts";
import type { Verdict } from "../store/verdicts.ts";
import type { LiveModel, Workspace } from "./workspace.ts";

export interface SiftedSentence extends LabelledSegment {
  /** What the model says by itself. `label` is the team's wherever votes have settled it. */
  modelLabel: VoteLabel;
  verdict?: Verdict;
}

export interface SiftedPosting {
  sentences: SiftedSentence[];
  checklist: Checklist;
  /** For the posting's author. */
  notes: string[];
}

export interface SentenceLabel {
  label: Label;
  /** The model's probability, or the share of voters who chose the label. */
  confidence: number;
  unsure: boolean;
  runnerUp: Label;
}

/** Reads a whole posting. Headings, benefits, blurb and legal text get the label null. */
export function classifyPosting(workspace: Workspace, text: string): SiftedPosting {
  return summarise(siftSegments(workspace.model(), splitPosting(text)));
}

export function summarise(sentences: SiftedSentence[]): SiftedPosting {
  const checklist = buildChecklist(sentences);
  return { sentences, checklist, notes: authorNotes(sentences, checklist) };
}

export function siftSegments(model: LiveModel, segments: Segment[]): SiftedSentence[] {
  return labelPosting(segments, model).map((segment) => {
    const verdict = verdictOn(model, segment.text);
    const sifted = { ...segment, modelLabel: segment.label ?? NONE, verdict } as const;
    return verdict?.label
      ? { ...sifted, ...certaintyOf(verdict), label: verdict.label === NONE ? null : verdict.label }
      : sifted;
  });
}

/** Gives each sentence one of the six classes. */
export function labelSentences(workspace: Workspace, texts: readonly string[]): SentenceLabel[] {
  const model = workspace.model();
  return texts.map((text) => {
    const { label, confidence, unsure, runnerUp } = model.classes.predict(text);
    const verdict = verdictOn(model, text);
    if (!verdict?.label || verdict.label === NONE) return { label, confidence, unsure, runnerUp };
    return { label: verdict.label, ...certaintyOf(verdict), runnerUp: verdict.label === label ? runnerUp : label };
  });
}

function verdictOn(model: LiveModel, text: string): Verdict | undefined {
  const { voted } = model.team;
  // Few sentences have been voted on, and the hash of a key is much cheaper than the key.
  const mayBeVoted = voted.size > 0 && voted.rowOf(hashOfNormalised(text)) !== UNKNOWN;
  return mayBeVoted ? model.verdictOn(normalise(text)) : undefined;
}

function certaintyOf({ agreeing, voters }: Verdict): Pick<SentenceLabel, "confidence" | "unsure"> {
  return { confidence: agreeing / voters, unsure: false };
}
