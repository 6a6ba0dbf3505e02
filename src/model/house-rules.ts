import { sum } from "./arithmetic.ts";
import { LEAST_LESSONS } from "./team-counts.ts";
import { START } from "./tokens.ts";
import { stemsOf } from "./tuned-features.ts";

/** A feature that most of its lessons give to one class. */
interface Candidate {
  name: string;
  hash: number;
  column: number;
  /** Lessons with the feature that are of this class. */
  lessons: number;
  /** Lessons with the feature that are of another. */
  dissent: number;
  /** The share of the base's sentences that have the feature. */
  breadth: number;
  /** The share that have the feature and are of this class. */
  breadthInClass: number;
}

/** "Sentences with this feature belong in this class", as the team's lessons show it. */
export interface HouseRule extends Candidate {
  /** Added to the class's log score. */
  pull: number;
}

interface Contender {
  candidate: Candidate;
  evidence: number;
  phrases: string[];
}

interface Totals {
  all: number;
  byClass: readonly number[];
}

// In natural-log units, chosen on Ford sentences outside the test split: see bench/learning.ts.
const LEAST_EVIDENCE = 9;
const AGREEMENT_WEIGHT = 0.25;
const COST_OF_DISSENT = 1.5;
/** There are far more pairs than words or openings, so more of them recur by luck. */
const COST_OF_PAIR = 4;
const PULL_PER_EVIDENCE = 2;
const MOST_PULL = 10;
/** A rule about more than this share of all sentences does real harm if it is wider than the team meant. */
const BROAD = 0.04;

/** The features that could be rules. Each is weighed when its own counts change, and all when the totals do. */
export class RuleCandidates {
  /** By all of the name but its last part, and then by hash. */
  private readonly byStart = new Map<string, Map<number, Candidate>>();
  /** Those with some evidence. */
  private readonly contenders = new Map<number, Contender>();
  private totals: Totals = { all: 0, byClass: [] };

  put(candidate: Candidate): void {
    const start = startOf(candidate.name);
    this.byStart.set(start, (this.byStart.get(start) ?? new Map()).set(candidate.hash, candidate));
    this.weigh(candidate);
  }

  delete(hash: number, name: string): void {
    this.byStart.get(startOf(name))?.delete(hash);
    this.contenders.delete(hash);
  }

  /**
   * Picks the few features that explain the lessons, best first. Ten lessons about travel also repeat "willing to" and
   * "up to", but once "travel" accounts for all ten, none is left as evidence for those.
   */
  findRules(lessonsByClass: readonly number[]): HouseRule[] {
    this.setTotals(lessonsByClass.map(roughly));
    const ranked = [...this.contenders.values()].sort(
      (a, b) => b.evidence - a.evidence || (a.candidate.name < b.candidate.name ? 1 : -1),
    );
    const unexplainedByClass = [...lessonsByClass];
    const explainedByPhrase = new Map<string, number>();
    const rules = new Map<string, HouseRule>();

    for (const { candidate, phrases } of ranked) {
      if (phrases.some((phrase) => rules.has(phrase))) continue;
      const outsideLongerRules = candidate.lessons - (explainedByPhrase.get(phrases[0]) ?? 0);
      const lessons = Math.min(outsideLongerRules, unexplainedByClass[candidate.column]);
      const pull = Math.min(MOST_PULL, PULL_PER_EVIDENCE * evidenceFor(candidate, lessons, this.totals));
      if (pull <= 0) continue;
      unexplainedByClass[candidate.column] -= lessons;
      for (const phrase of phrases) explainedByPhrase.set(phrase, (explainedByPhrase.get(phrase) ?? 0) + lessons);
      if (candidate.breadth < BROAD) rules.set(phrases[0], { ...candidate, pull });
      else for (const rule of this.narrowed(candidate)) rules.set(phrasesIn(rule)[0], { ...rule, pull });
    }
    return [...rules.values()];
  }

  /** If nearly every lesson for "Experience..." goes on with "in" or "with", the rule is about those two openings. */
  private narrowed(rule: Candidate): Candidate[] {
    const continuations = this.byStart.get(stemsOf(rule.name).join(" "))?.values() ?? [];
    const longer = [...continuations].filter(({ column }) => column === rule.column);
    const uncovered = rule.lessons - sum(longer.map(({ lessons }) => lessons));
    return uncovered < LEAST_LESSONS ? longer : [rule];
  }

  private setTotals(byClass: number[]): void {
    if (byClass.every((lessons, column) => lessons === this.totals.byClass[column])) return;
    this.totals = { all: sum(byClass), byClass };
    for (const candidates of this.byStart.values()) for (const candidate of candidates.values()) this.weigh(candidate);
  }

  private weigh(candidate: Candidate): void {
    const evidence = evidenceFor(candidate, candidate.lessons, this.totals);
    if (evidence > 0) this.contenders.set(candidate.hash, { candidate, evidence, phrases: phrasesIn(candidate) });
    else this.contenders.delete(candidate.hash);
  }
}

/** Exact below 64, and then to within 2%, so that a total seldom changes with one more vote. */
function roughly(lessons: number): number {
  const step = 2 ** Math.max(0, Math.floor(Math.log2(lessons)) - 5);
  return step * Math.round(lessons / step);
}

/**
 * People mostly correct mistakes, so lessons nearly always go against the base, and that alone proves nothing. A rule
 * shows as far more lessons than chance would give, nearly all of one class. Both are log-likelihood ratios.
 */
function evidenceFor(candidate: Candidate, lessons: number, totals: Totals): number {
  const { name, column, dissent, breadth, breadthInClass } = candidate;
  // By chance, a class's lessons have the feature as often as any sentence does, or as often as that class's do.
  const expected = Math.max(totals.byClass[column] * breadth, totals.all * breadthInClass);
  if (lessons < LEAST_LESSONS || lessons <= expected) return 0;
  const surprise = logRatio(lessons, expected) - lessons + expected;
  // Agreement is news only where neither the class's share of all lessons nor the base would have foretold it.
  const agreeing = (lessons + dissent) * Math.max(totals.byClass[column] / totals.all, breadthInClass / breadth);
  const agreement =
    lessons > agreeing ? logRatio(lessons, agreeing) + logRatio(dissent, lessons + dissent - agreeing) : 0;
  const evidence = surprise + AGREEMENT_WEIGHT * agreement - COST_OF_DISSENT * dissent - LEAST_EVIDENCE;
  return evidence > 0 && isPair(name) ? evidence - COST_OF_PAIR : evidence;
}

function logRatio(observed: number, expected: number): number {
  return observed === 0 ? 0 : observed * Math.log(observed / expected);
}

function isPair(name: string): boolean {
  return !name.startsWith(START) && stemsOf(name).length > 1;
}

function startOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf(" ")));
}

/** A key for each run of the feature's stems, within its class. The first is the whole feature. */
function phrasesIn({ name, column }: Candidate): string[] {
  const stems = stemsOf(name);
  const phrases: string[] = [];
  for (let start = 0; start < stems.length; start++) {
    for (let end = stems.length; end > start; end--) phrases.push([column, ...stems.slice(start, end)].join(" "));
  }
  return phrases;
}
