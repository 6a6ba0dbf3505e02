import { hashOf } from "./hash.ts";
import { normalise } from "./normalise.ts";

export const SPLITS = ["train", "validation", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** 70/15/15 by a hash of the normalised text, so that repeats of a sentence never straddle splits. */
export function splitOf(text: string): Split {
  const percentile = (hashOf(normalise(text)) >>> 0) % 100;
  if (percentile < 70) return "train";
  return percentile < 85 ? "validation" : "test";
}

export function splitExamples<E extends { text: string }>(examples: readonly E[]): Record<Split, E[]> {
  const splits: Record<Split, E[]> = { train: [], validation: [], test: [] };
  for (const example of examples) splits[splitOf(example.text)].push(example);
  return splits;
}
