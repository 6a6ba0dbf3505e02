import { indexOfLargest } from "./arithmetic.ts";
import type { Prediction } from "./classifier.ts";
import { lessonFeatures } from "./team-counts.ts";

interface Reviewable {
  text: string;
  prediction: Prediction<string>;
  disputed: boolean;
}

/** Likeness is only worked out among this many times as many sentences as are wanted. */
const SHORTLIST = 5;
/** A sentence with no known word is unsure whatever its confidence. */
const LEAST_DOUBT = 0.4;

/** The sentences whose labels would teach the most: disputed, then doubtful, and unlike those already chosen. */
export function chooseForReview<T extends Reviewable>(candidates: T[], count: number): T[] {
  const shortlist = candidates
    .toSorted((a, b) => worthOf(b) - worthOf(a))
    .slice(0, SHORTLIST * count)
    .map((candidate) => ({ candidate, features: new Set(lessonFeatures(candidate.text)), likeness: 0 }));
  const chosen: T[] = [];
  while (chosen.length < count && shortlist.length > 0) {
    const best = indexOfLargest(shortlist.map(({ candidate, likeness }) => worthOf(candidate) * (1 - likeness)));
    const [{ candidate, features }] = shortlist.splice(best, 1);
    chosen.push(candidate);
    for (const other of shortlist) other.likeness = Math.max(other.likeness, overlap(features, other.features));
  }
  return chosen;
}

/** The chance that the model is wrong. A dispute counts as more than any doubt, since one vote settles it. */
function worthOf({ prediction, disputed }: Reviewable): number {
  if (disputed) return 2;
  return prediction.unsure ? Math.max(LEAST_DOUBT, 1 - prediction.confidence) : 1 - prediction.confidence;
}

/** Jaccard's index: 0 for nothing in common, 1 for the same set. */
function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const feature of a) if (b.has(feature)) shared++;
  return shared / (a.size + b.size - shared);
}
