import { TunedFeatures } from "./features.ts";
import { hashOf } from "./hash.ts";
import { HashIndex } from "./hash-index.ts";
import { VOTE_LABELS, type VoteLabel } from "./labels.ts";

const reader = new TunedFeatures();

/** What a lesson counts. The same under every base and recipe, so that training never disturbs the team's counts. */
export function lessonFeatures(text: string): string[] {
  reader.read(text);
  return [...new Set(Array.from({ length: reader.size }, (_, feature) => reader.name(feature)))];
}

/** For each feature and label, the number of lessons: sentences that the team's votes gave that label. */
export class TeamCounts {
  readonly index = new HashIndex();
  cells = new Int32Array(16 * VOTE_LABELS.length);

  add(feature: string, label: VoteLabel, amount: number): void {
    const cell = this.index.add(hashOf(feature)) * VOTE_LABELS.length + VOTE_LABELS.indexOf(label);
    if (cell >= this.cells.length) {
      const cells = new Int32Array(2 * this.cells.length);
      cells.set(this.cells);
      this.cells = cells;
    }
    this.cells[cell] += amount;
  }
}
