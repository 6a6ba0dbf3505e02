import type { VoteLabel } from "../model/labels.ts";

/**
 * The set-aside model's classes are the six and "none of these". It has read postings from every industry, so it also
 * gives a second opinion on the class.
 */
export type Relevance = VoteLabel;

export function relevanceOf(label: VoteLabel): Relevance {
  return label;
}
