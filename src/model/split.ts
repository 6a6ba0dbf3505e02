import { hashOf } from "./hash.ts";
import type { Example } from "./labels.ts";
import { normalise } from "./normalise.ts";

export const SPLITS = ["train", "validation", "test"] as const;
export type Split = (typeof SPLITS)[number];

/** 70/15/15 by a hash of the normalised text, so that repeats of a sentence never straddle splits. */
export function splitOf(text: string): Split {
  const percentile = (hashOf(normalise(text)) >>> 0) % 100;
  if (percentile < 70) return "train";
  return percentile < 85 ? "validation" : "test";
}

/** The examples of each split. A repeated sentence counts once, with its first label. */
export function splitExamples<E extends Example<string>>(examples: readonly E[]): Record<Split, E[]> {
  const splits: Record<Split, E[]> = { train: [], validation: [], test: [] };
  const seen = new Set<string>();
  for (const example of examples) {
    const identity = normalise(example.text);
    if (!seen.has(identity)) splits[splitOf(example.text)].push(example);
    seen.add(identity);
  }
  return splits;
}
