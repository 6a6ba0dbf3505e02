import { indexOfLargest } from "./arithmetic.ts";
import type { BaseWeights } from "./base-weights.ts";
import type { FeatureReader } from "./feature-reader.ts";
import { hashOf } from "./hash.ts";
import { HashIndex, UNKNOWN } from "./hash-index.ts";
import { type HouseRule, RuleCandidates } from "./house-rules.ts";
import { LiveWeights } from "./live-weights.ts";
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
  private readonly candidates = new RuleCandidates();
  private rules: HouseRule[] = [];
  private ruleIndex = new HashIndex();
  private readonly byClass: number[];
  private readonly weights: LiveWeights;

  /** `columns` gives the base's column for each of VOTE_LABELS, or -1. */
  constructor(
    private readonly counts: TeamCounts,
    private readonly columns: readonly number[],
    private readonly base: BaseWeights,
    private readonly reader: FeatureReader,
  ) {
    this.byClass = base.zeros();
    this.weights = new LiveWeights(base);
  }

  /** Adds what the base and the lessons say of the sentence's features from `first` up to `end`. */
  addTo(scores: number[], first: number, end: number): void {
    this.catchUp();
    const found = this.weights.addTo(scores, this.reader, first, end);
    for (let at = 0; at < found; at++) this.addException(scores, this.weights.met[at]);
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

  /** What the weights cannot hold: rules, which do not scale with length, and features that have no row. */
  private addException(scores: number[], hash: number): void {
    const rule = this.ruleFor(hash);
    if (rule) scores[rule.column] += this.base.overconfidence * rule.pull;
    const lessons = this.base.index.rowOf(hash) === UNKNOWN ? this.tally(hash) : 0;
    if (lessons > 0) this.addGentlePull(scores, this.reader.scale, lessons);
  }

  /** Shares out the pull of the feature last tallied, which the base and the lessons together met `met` times. */
  private addGentlePull(scores: number[], scale: number, met: number): void {
    const pull = scale / (met + DOUBT);
    for (let column = 0; column < scores.length; column++) scores[column] += pull * this.byClass[column];
  }

  private catchUp(): void {
    if (this.revision !== this.counts.revision) this.takeInChanges();
  }

  private takeInChanges(): void {
    this.counts.eachChangedSince(this.revision, (hash, name) => {
      this.reweigh(hash);
      if (name !== undefined) this.reconsider(hash, name);
    });
    this.revision = this.counts.revision;
    const taught = this.tally(hashOf(EVERY_SENTENCE)) > 0;
    this.setRules(taught ? this.candidates.findRules([...this.byClass]) : []);
  }

  private reweigh(hash: number): void {
    const row = this.base.index.rowOf(hash);
    const seen = this.base.timesSeen(hash);
    if (row === UNKNOWN) {
      this.weights.exceptions.add(hash);
    } else if (seen <= WELL_KNOWN) {
      const extra = this.base.zeros();
      this.addGentlePull(extra, 1, seen + this.tally(hash));
      this.weights.adjust(row, extra);
    }
  }

  private setRules(rules: HouseRule[]): void {
    this.rules = rules;
    this.ruleIndex = new HashIndex(rules.length);
    for (const { hash } of rules) {
      this.ruleIndex.add(hash);
      this.weights.exceptions.add(hash);
    }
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
