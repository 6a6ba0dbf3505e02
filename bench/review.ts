// Simulates a person who answers 200 of 1,500 sentences, ten at a time, from the review queue or at random.
import { readFordTable } from "../scripts/ford-table.ts";
import type { BaseModel } from "../src/model/base-model.ts";
import { type Example, LABELS, type Label } from "../src/model/labels.ts";
import { chooseForReview } from "../src/model/review-order.ts";
import { shuffled } from "../src/model/shuffle.ts";
import { train } from "../src/model/train.ts";
import { Means, mistakesOf, percentRight } from "./model/figures.ts";
import { foldsOf } from "./model/folds.ts";
import { Pupil } from "./model/pupil.ts";

const PASTED = 1500;
const REVIEWED = 200;
const BATCH = 10;
const REPEATS = 5;
const SMALL_TABLE = 300;
const results = new Means();

type Chooser = (open: Example[], pupil: Pupil<Label>) => Example[];
const CHOOSERS: Record<string, Chooser> = {
  queue: (open, pupil) =>
    chooseForReview(
      open.map((example) => ({ ...example, prediction: pupil.predict(example.text), disputed: false })),
      BATCH,
    ),
  random: (open) => open.slice(0, BATCH),
};

function simulate(base: BaseModel<Label>, pool: Example[], choose: Chooser): Record<string, number> {
  const pupil = new Pupil(base);
  const [pasted, later] = [pool.slice(0, PASTED), pool.slice(PASTED)];
  const [pastedBefore, laterBefore] = [percentRight(pupil, pasted), percentRight(pupil, later)];
  let open = pasted;
  let mistakes = 0;
  for (let answered = 0; answered < REVIEWED; answered += BATCH) {
    const batch = choose(open, pupil);
    mistakes += mistakesOf(pupil, batch).length;
    pupil.learn(batch);
    open = open.filter(({ text }) => !batch.some((chosen) => chosen.text === text));
  }
  const pastedAfter = (100 * REVIEWED + percentRight(pupil, open) * open.length) / PASTED;
  return {
    "mistakes found": mistakes,
    "points gained on the pasted": pastedAfter - pastedBefore,
    "points gained on new sentences": percentRight(pupil, later) - laterBefore,
  };
}

for (const { training, unseen } of foldsOf(await readFordTable("bench:review"))) {
  const bases = {
    "full base": train(training, LABELS, "tuned").base,
    [`base of ${SMALL_TABLE} rows`]: train(shuffled(training, 0).slice(0, SMALL_TABLE), LABELS, "tuned").base,
  };
  for (const [baseName, base] of Object.entries(bases)) {
    for (const [name, choose] of Object.entries(CHOOSERS)) {
      for (let seed = 0; seed < REPEATS; seed++)
        results.add(`${baseName}, ${name}`, simulate(base, shuffled(unseen, seed), choose));
    }
  }
}
results.print();
