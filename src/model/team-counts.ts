import { hashOf } from "./hash.ts";
import { HashIndex, UNKNOWN } from "./hash-index.ts";
import { type Example, VOTE_LABELS, type VoteLabel } from "./labels.ts";
import { TunedFeatures } from "./tuned-features.ts";

/** A feature must recur in this many lessons before it can be taken for a rule. */
export const LEAST_LESSONS = 3;

const RECENT_CHANGES = 4096;

const reader = new TunedFeatures();

/** What a lesson counts. The same under every base and recipe, so that training never disturbs the team's counts. */
export function lessonFeatures(text: string): string[] {
  reader.read(text);
  const names = new Set<string>();
  for (let feature = 0; feature < reader.size; feature++) {
    if (reader.isTaught(feature)) names.add(reader.name(feature));
  }
  return [...names];
}

/** For each feature and label, the number of lessons: sentences to which the team's votes gave that label. */
export class TeamCounts {
  /** Changes whenever the counts do. */
  revision = 0;
  // By hash, for features that have reached LEAST_LESSONS. Most never do, and cost only their counts.
  private readonly names = new Map<number, string>();
  /** A ring of the hashes last added to, so that catching up after a vote takes no longer as lessons pile up. */
  private readonly recent = new Int32Array(RECENT_CHANGES);
  private readonly index = new HashIndex();
  private cells = new Int32Array(16 * VOTE_LABELS.length);

  /** An amount of -1 takes the lesson back. */
  learn({ text, label }: Example<VoteLabel>, amount = 1): void {
    for (const feature of lessonFeatures(text)) this.add(feature, label, amount);
  }

  add(feature: string, label: VoteLabel, amount: number): void {
    const hash = hashOf(feature);
    const row = this.index.add(hash) * VOTE_LABELS.length;
    if (row >= this.cells.length) this.grow();
    this.cells[row + VOTE_LABELS.indexOf(label)] += amount;
    this.recent[this.revision++ % RECENT_CHANGES] = hash;
    let lessons = 0;
    for (let cell = row; cell < row + VOTE_LABELS.length; cell++) lessons += this.cells[cell];
    if (lessons >= LEAST_LESSONS && lessons - amount < LEAST_LESSONS) this.names.set(hash, feature);
  }

  /** Visits at least the features changed since a revision, naming those that have, or once had, LEAST_LESSONS. */
  eachChangedSince(revision: number, visit: (hash: number, name?: string) => void): void {
    const visitNamed = (hash: number): void => visit(hash, this.names.get(hash));
    if (this.revision - revision > RECENT_CHANGES) this.index.forEach(visitNamed);
    else for (let change = revision; change < this.revision; change++) visitNamed(this.recent[change % RECENT_CHANGES]);
  }

  /**
   * Fills `byClass` with a feature's lessons and returns their sum. `columns` gives the class of each of VOTE_LABELS,
   * or -1 for a label to leave out.
   */
  tally(hash: number, columns: readonly number[], byClass: number[]): number {
    const row = this.index.rowOf(hash) * VOTE_LABELS.length;
    if (row === UNKNOWN) return 0;
    let lessons = 0;
    for (let column = 0; column < byClass.length; column++) byClass[column] = 0;
    for (let label = 0; label < columns.length; label++) {
      if (columns[label] < 0) continue;
      byClass[columns[label]] += this.cells[row + label];
      lessons += this.cells[row + label];
    }
    return lessons;
  }

  private grow(): void {
    const cells = new Int32Array(2 * this.cells.length);
    cells.set(this.cells);
    this.cells = cells;
  }
}
