import { indexOfLargest } from "./arithmetic.ts";
import type { BaseWeights } from "./base-weights.ts";
import type { FeatureReader } from "./feature-reader.ts";
import { hashOf } from "./hash.ts";
import { HashIndex, UNKNOWN } from "./hash-index.ts";
import { type HouseRule, RuleCandidates } from "./house-rules.ts";
import { LEAST_LESSONS, type TeamCounts } from "./team-counts.ts";
import { EVERY_SENTENCE } from "./tuned-features.ts";

/** A lesson is weighed against what the base saw of the feature, plus this many sentences' worth of doubt. */
const DOUBT = 3;
/** A few lessons say nothing new about a feature that the base met more often than this. */
const WELL_KNOWN = 100;
/** Added to the base's counts, since a feature that it never kept is rare, not impossible. */
const UNCOUNTED = 5;

/**
 * What the team's lessons add to the base's scores: a strong pull for each house rule, and a gentle one for each rare
 * feature. Both depend on the counts alone, so the order of votes cannot matter and undoing one is exact.
 */
export class TeamPull {
  private revision = 0;
  private lessons = 0;
  private readonly candidates = new RuleCandidates();
  private rules: HouseRule[] = [];
  private ruleIndex = new HashIndex();
  private readonly byClass: Int32Array;

  /** `columns` gives the base's column for each of VOTE_LABELS, or -1. */
  constructor(
    private readonly counts: TeamCounts,
    private readonly columns: readonly number[],
    private readonly base: BaseWeights,
    private readonly reader: FeatureReader,
  ) {
    this.byClass = new Int32Array(base.priors.length);
  }

  /** Adds what the sentence's features from `first` up to `end` say. */
  addTo(scores: number[], { hashes, scale }: FeatureReader, first: number, end: number): void {
    this.catchUp();
    if (this.lessons === 0) return;
    for (let feature = first; feature < end; feature++) {
      const hash = hashes[feature];
      const rule = this.ruleFor(hash);
      if (rule) scores[rule.column] += this.base.overconfidence * rule.pull;
      const seen = this.base.timesSeen(hash);
      const lessons = seen > WELL_KNOWN ? 0 : this.tally(hash);
      if (lessons === 0) continue;
      for (let column = 0; column < scores.length; column++) {
        scores[column] += (scale * this.byClass[column]) / (lessons + seen + DOUBT);
      }
    }
  }

  ruleFor(hash: number): HouseRule | undefined {
    this.catchUp();
    const row = this.ruleIndex.rowOf(hash);
    return row === UNKNOWN ? undefined : this.rules[row - 1];
  }

  /** The number of lessons with the feature. Leaves each class's part in `byClass`. */
  tally(hash: number): number {
    return this.counts.tally(hash, this.columns, this.byClass);
  }

  private catchUp(): void {
    if (this.revision !== this.counts.revision) this.findRules();
  }

  private findRules(): void {
    this.counts.eachRecurringSince(this.revision, (name, hash) => this.reconsider(hash, name));
    this.revision = this.counts.revision;
    this.lessons = this.tally(hashOf(EVERY_SENTENCE));
    this.rules = this.candidates.findRules([...this.byClass]);
    this.ruleIndex = new HashIndex(this.rules.length);
    for (const { hash } of this.rules) this.ruleIndex.add(hash);
  }

  private reconsider(hash: number, name: string): void {
    const all = this.tally(hash);
    const column = indexOfLargest(this.byClass);
    const lessons = this.byClass[column];
    if (lessons < LEAST_LESSONS || 2 * lessons <= all || !this.reader.canMeet(name)) {
      this.candidates.delete(hash, name);
      return;
    }
    const sentences = this.base.sentences + UNCOUNTED;
    const breadth = (this.base.timesSeen(hash) + UNCOUNTED) / sentences;
    const breadthInClass = this.base.timesSeenIn(column, hash) / sentences;
    this.candidates.put({ name, hash, column, lessons, dissent: all - lessons, breadth, breadthInClass });
  }
}
