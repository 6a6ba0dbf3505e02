// Accuracy and calibration of both recipes: by cross-validation, which is what choices are made on, and on the test split.
import { readFordTable } from "../scripts/ford-table.ts";
import { Classifier } from "../src/model/classifier.ts";
import { LABELS, type Label } from "../src/model/labels.ts";
import { type Evaluation, evaluate } from "../src/model/metrics.ts";
import { RECIPES } from "../src/model/recipes.ts";
import { train } from "../src/model/train.ts";
import { rounded } from "./model/figures.ts";
import { foldsOf } from "./model/folds.ts";

const examples = await readFordTable("bench:accuracy");
const folds = foldsOf(examples);

function figures({ size, accuracy, weighted, calibration, sure }: Evaluation<Label>): object {
  return {
    sentences: size,
    "accuracy %": rounded(100 * accuracy),
    "weighted F1": rounded(weighted.f1),
    "calibration error": rounded(calibration.error, 3),
    "sure %": rounded(100 * sure.coverage),
    "right when sure %": rounded(100 * sure.accuracy),
  };
}

for (const recipe of RECIPES) {
  const outcomes = folds.flatMap(({ training, unseen }) => {
    const classifier = new Classifier(train(training, LABELS, recipe).base);
    return unseen.map(({ text, label }) => ({ truth: label, prediction: classifier.predict(text) }));
  });
  const { test } = train(examples, LABELS, recipe).report;
  console.table({ [`${recipe}, five folds`]: figures(evaluate(LABELS, outcomes)), [`${recipe}, test`]: figures(test) });
  console.log(
    `Test accuracy of the most confident 10%, 20%...: ${test.coverage.map(({ accuracy }) => rounded(100 * accuracy)).join(", ")}`,
  );
}
