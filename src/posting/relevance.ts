import { NONE, type VoteLabel } from "../model/labels.ts";

/** The set-aside model's classes: what the job does, what it asks of the person, and everything else. */
export const RELEVANCES = ["duty", "qualification", "aside"] as const;
export type Relevance = (typeof RELEVANCES)[number];

export function relevanceOf(label: VoteLabel): Relevance {
  if (label === NONE) return "aside";
  return label === "Responsibility" ? "duty" : "qualification";
}
