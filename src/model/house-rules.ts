import { LEAST_LESSONS } from "./team-counts.ts";
import { START } from "./tokens.ts";
import { stemsOf } from "./tuned-features.ts";

/** A feature that most of its lessons give to one class. */
export interface Candidate {
  name: string;
  hash: number;
  column: number;
  /** Lessons with the feature and this class, and with the feature and another. */
  lessons: number;
  dissent: number;
  /** The share of the base's sentences that have the feature. */
  breadth: number;
  /** How many of `lessons` would have the feature by chance. */
  expected: number;
  /** The share of all lessons that are of this class. */
  classShare: number;
}

/** "Sentences with this feature belong in this class", as the team's lessons show it. */
export interface HouseRule extends Candidate {
  /** Added to the class's log score. */
  pull: number;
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

/**
 * Picks the few features that explain the lessons, best first. Ten lessons about travel also repeat "willing to" and
 * "up to", but once "travel" accounts for all ten, none is left as evidence for those.
 */
export function findHouseRules(candidates: Candidate[], lessonsByClass: ArrayLike<number>): HouseRule[] {
  const ranked = candidates
    .map((candidate) => ({ candidate, evidence: evidenceFor(candidate, candidate.lessons) }))
    .filter(({ evidence }) => evidence > 0)
    .sort((a, b) => b.evidence - a.evidence || (a.candidate.name < b.candidate.name ? 1 : -1));
  const unexplained = Array.from(lessonsByClass);
  const explainedByPhrase = new Map<string, number>();
  const rules = new Map<string, HouseRule>();

  for (const { candidate } of ranked) {
    const phrases = phrasesIn(candidate);
    if (phrases.some((phrase) => rules.has(phrase))) continue;
    const lessons = Math.min(
      candidate.lessons - (explainedByPhrase.get(phrases[0]) ?? 0),
      unexplained[candidate.column],
    );
    const pull = Math.min(MOST_PULL, PULL_PER_EVIDENCE * evidenceFor(candidate, lessons));
    if (pull <= 0) continue;
    unexplained[candidate.column] -= lessons;
    for (const phrase of phrases) explainedByPhrase.set(phrase, (explainedByPhrase.get(phrase) ?? 0) + lessons);
    for (const rule of narrowed(candidate, candidates)) rules.set(phrasesIn(rule)[0], { ...rule, pull });
  }
  return [...rules.values()];
}

/**
 * People correct only mistakes, so a feature's lessons always go against the base, and that alone proves nothing.
 * A rule shows as far more lessons than chance would give, nearly all of one class.
 */
function evidenceFor({ name, expected, dissent, classShare }: Candidate, lessons: number): number {
  if (lessons < LEAST_LESSONS || lessons <= expected) return 0;
  const surprise = logRatio(lessons, expected) - lessons + expected;
  const all = lessons + dissent;
  const agreement =
    lessons > all * classShare ? logRatio(lessons, all * classShare) + logRatio(dissent, all * (1 - classShare)) : 0;
  const isPair = !name.startsWith(START) && stemsOf(name).length > 1;
  const cost = LEAST_EVIDENCE + COST_OF_DISSENT * dissent + (isPair ? COST_OF_PAIR : 0);
  return surprise + AGREEMENT_WEIGHT * agreement - cost;
}

/** One term of a log-likelihood ratio. */
function logRatio(observed: number, expected: number): number {
  return observed === 0 ? 0 : observed * Math.log(observed / expected);
}

/** If nearly every lesson for "Experience..." goes on with "in" or "with", the rule is about those two openings. */
function narrowed(rule: Candidate, candidates: Candidate[]): Candidate[] {
  if (rule.breadth < BROAD) return [rule];
  const start = `${stemsOf(rule.name).join(" ")} `;
  const longer = candidates.filter(
    ({ name, column }) => column === rule.column && name.startsWith(start) && !name.includes(" ", start.length),
  );
  const uncovered = longer.reduce((rest, { lessons }) => rest - lessons, rule.lessons);
  return uncovered < LEAST_LESSONS ? longer : [rule];
}

/** Keys for every run of the feature's stems, within its class. The first is the whole feature. */
function phrasesIn({ name, column }: Candidate): string[] {
  const stems = stemsOf(name);
  return stems.flatMap((_, start) =>
    stems.slice(start).map((_, cut) => `${column} ${stems.slice(start, stems.length - cut).join(" ")}`),
  );
}
