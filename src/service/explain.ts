import type { Leaning } from "../model/classifier.ts";
import { NONE, type VoteLabel } from "../model/labels.ts";
import type { SiftedSentence } from "./classify.ts";
import type { Workspace } from "./workspace.ts";

export interface Explanation {
  /** The words that speak most for the sentence's label. */
  reasons: string[];
  /** Its words that votes have moved towards that label. */
  leanings: Leaning<VoteLabel>[];
}

export function explain(workspace: Workspace, { text, label }: SiftedSentence): Explanation {
  const { classes, relevance } = workspace.model();
  return {
    reasons: label ? classes.reasons(text, label) : relevance.reasons(text, NONE),
    leanings: leaningsIn(workspace, [text]).filter((leaning) => leaning.label === (label ?? NONE)),
  };
}

/** The house rules that apply to these texts, also those that set text aside. The best supported come first. */
export function leaningsIn(workspace: Workspace, texts: string[]): Leaning<VoteLabel>[] {
  const { classes, relevance } = workspace.model();
  const settingAside = relevance.leanings(texts).filter(({ label }) => label === NONE);
  return [...classes.leanings(texts), ...settingAside].sort((a, b) => b.lessons - a.lessons);
}
