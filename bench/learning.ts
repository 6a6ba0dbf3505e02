// What votes teach, and what they cost. "Adopted" is the share of similar mistakes that are then fixed, and "change"
// is the points of accuracy gained on unrelated sentences.
import { readFordTable } from "../scripts/ford-table.ts";
import { type Example, LABELS, type Label, NONE, type VoteLabel } from "../src/model/labels.ts";
import { shuffled } from "../src/model/shuffle.ts";
import { train } from "../src/model/train.ts";
import { Means, mistakesOf, percentRight } from "./model/figures.ts";
import { foldsOf } from "./model/folds.ts";
import { HOUSE_RULES } from "./model/house-rules.ts";
import { Pupil } from "./model/pupil.ts";
import { setAside } from "./model/shipped.ts";

interface Experiment<C extends VoteLabel> {
  lessons: Example<C>[];
  /** Mistakes that the lessons should fix. */
  similar?: Example<C>[];
  /** Sentences that they should leave alone. */
  unrelated: Example<C>[];
}

interface RuleOptions<C extends VoteLabel> {
  /** How many lessons teach the rule. */
  count?: number;
  /** The label that they give, in place of the rule's own. */
  voted?: C;
  /** Picks ordinary corrections to teach beside them. */
  background?(unrelated: Example<C>[]): Example<C>[];
}

const RULE_LESSONS = 10;
const LEAST_MISTAKES = 25;
const results = new Means();

function measure<C extends VoteLabel>(
  name: string,
  pupil: Pupil<C>,
  { lessons, similar, unrelated }: Experiment<C>,
): void {
  const taught = new Set(lessons.map(({ text }) => text));
  const others = unrelated.filter(({ text }) => !taught.has(text));
  const before = percentRight(pupil, others);
  pupil.learn(lessons);
  results.add(name, {
    ...(similar && { "adopted %": percentRight(pupil, similar) }),
    change: percentRight(pupil, others) - before,
  });
  pupil.learn(lessons, -1);
}

/** Teaches each house rule in turn, where the base gets enough of its sentences wrong. */
function measureRules<C extends VoteLabel>(
  name: string,
  pupil: Pupil<C>,
  pool: Example<C>[],
  { count = RULE_LESSONS, voted, background }: RuleOptions<C> = {},
): void {
  for (const rule of HOUSE_RULES) {
    const isOfKind = ({ text }: Example<C>): boolean => rule.kind.test(text.trim());
    const wanted = pool.filter(isOfKind).map(({ text }) => ({ text, label: voted ?? (rule.label as C) }));
    const wrong = mistakesOf(pupil, wanted);
    if (wrong.length < LEAST_MISTAKES) continue;
    const unrelated = pool.filter((example) => !isOfKind(example));
    const lessons = [...wrong.slice(0, count), ...(background?.(unrelated) ?? [])];
    measure(name, pupil, { lessons, similar: wrong.slice(RULE_LESSONS), unrelated });
  }
}

function measureNewWord(pupil: Pupil<Label>, pool: Example[]): void {
  for (const label of LABELS) {
    const wrong = mistakesOf(
      pupil,
      pool.slice(0, 200).map(({ text }) => ({ text: text.replace(" ", " zorblax "), label })),
    );
    measure("a new word, 3 corrections", pupil, {
      lessons: wrong.slice(0, 3),
      similar: wrong.slice(3),
      unrelated: pool,
    });
  }
}

function measureOrdinaryVotes(pupil: Pupil<Label>, pool: Example[]): void {
  const [voted, unrelated] = [pool.slice(0, pool.length / 2), pool.slice(pool.length / 2)];
  const mistakes = mistakesOf(pupil, voted);
  const few = mistakes.slice(0, 50);
  const reworded = mistakesOf(
    pupil,
    few.map(({ text, label }) => ({ text: text.replace(/\s+\S+$/, ""), label })),
  );
  const careless = voted.slice(0, 200).map(({ text }, at) => ({ text, label: LABELS[at % LABELS.length] }));
  measure("50 corrections, then each less its last word", pupil, { lessons: few, similar: reworded, unrelated });
  measure("1,000 ordinary corrections", pupil, { lessons: mistakes.slice(0, 1000), unrelated });
  measure("4,000 true labels", pupil, { lessons: voted.slice(0, 4000), unrelated });
  measure("200 random votes", pupil, { lessons: careless, unrelated });
}

for (const [seed, { training, unseen }] of foldsOf(await readFordTable("bench:learning")).entries()) {
  const pool = shuffled(unseen, seed);
  const pupil = new Pupil(train(training, LABELS, "tuned").base);
  const ordinary = (examples: Example[]): Example[] => mistakesOf(pupil, examples.slice(-2000)).slice(0, 300);
  measureRules("a rule, 5 corrections", pupil, pool, { count: 5 });
  measureRules("a rule, 10 corrections", pupil, pool);
  measureRules("10 among 300 about other things", pupil, pool, { background: ordinary });
  measureRules("10 among 300, some against the rule", pupil, pool, { background: () => ordinary(pool) });
  measureRules("10 on a classic base", new Pupil(train(training, LABELS, "classic").base), pool);
  measureRules<VoteLabel>('10 votes of "none of these"', new Pupil(setAside), pool, { voted: NONE });
  measureNewWord(pupil, pool);
  measureOrdinaryVotes(pupil, pool);
}
results.print();
