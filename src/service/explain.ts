import type { Leaning } from "../model/classifier.ts";
import { type Label, NONE } from "../model/labels.ts";
import { lessonFeatures } from "../model/team-counts.ts";
import type { SiftedSentence } from "./classify.ts";
import type { Workspace } from "./workspace.ts";

export interface Explanation {
  /** The words that speak most for the sentence's label. */
  reasons: string[];
  /** How many counts a vote on the sentence adds to. */
  counts: number;
  /** Its words that votes have moved towards that label. */
  leanings: Leaning<Label>[];
}

export function explain(workspace: Workspace, { text, label }: SiftedSentence): Explanation {
  const { classes, relevance } = workspace.model();
  return {
    reasons: label ? classes.reasons(text, label) : relevance.reasons(text, NONE),
    counts: lessonFeatures(text).length,
    leanings: classes.leanings([text]).filter((leaning) => leaning.label === label),
  };
}
