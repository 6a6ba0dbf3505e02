import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { beforeAll, expect, it } from "vitest";
import { Classifier } from "../../src/model/classifier.ts";
import { LABELS } from "../../src/model/labels.ts";
import { evaluate } from "../../src/model/metrics.ts";
import { normalise } from "../../src/model/normalise.ts";
import { train } from "../../src/model/train.ts";
import { describeWithRealData, realData } from "../support/real-data.ts";
import { counted, starter, starterReport } from "./models.ts";

describeWithRealData("the Ford sentences", () => {
  let examples = [];
  // The reference keeps two rows that hold only punctuation, which the product's reader skips.
  beforeAll(() => {
    const files = unzipSync(readFileSync(realData("ford", "train_data.csv.zip")));
    examples = parse(Buffer.from(files["train_data.csv"]), { columns: true })
      .map((row) => ({ text: row.New_Sentence, label: row.Type }))
      .filter(({ text }) => text.trim() !== "");
  });

  it("get scikit-learn's answers from the classic recipe", () => {
    const reference = JSON.parse(readFileSync(realData("ford", "sklearn-reference.json"), "utf8"));
    const base = counted(examples.slice(0, reference.trainRows), LABELS);
    const outcomesAt = (alpha) => {
      const classifier = new Classifier({ ...base, settings: { ...base.settings, alpha } });
      return examples
        .slice(reference.trainRows)
        .map(({ text, label }) => ({ truth: label, prediction: classifier.predict(text) }));
    };
    expect(base.features).toHaveLength(reference.vocabulary);
    for (const [alpha, correct] of Object.entries(reference.correctByAlpha)) {
      expect(evaluate(LABELS, outcomesAt(Number(alpha))).correct).toBe(correct);
    }

    const { confusion, report, firstPosteriors } = reference["alpha0.1"];
    const outcomes = outcomesAt(0.1);
    expect(outcomes.slice(0, firstPosteriors.length).map(({ prediction }) => prediction.probabilities)).toEqual(
      firstPosteriors.map((row) => row.map((posterior) => expect.closeTo(posterior, 9))),
    );
    expect(evaluate(LABELS, outcomes)).toMatchObject({
      confusion,
      macro: { f1: expect.closeTo(report["macro avg"]["f1-score"], 9) },
      weighted: { precision: expect.closeTo(report["weighted avg"].precision, 9) },
    });
  });

  it("reproduce the published accuracy of the classic recipe", () => {
    const { accuracy } = train(examples, LABELS, "classic").report.test;
    expect(accuracy).toBeGreaterThan(0.67);
    expect(accuracy).toBeLessThan(0.69);
  });

  it("rebuild the shipped starter", () => {
    const { base, report } = train(
      examples.filter(({ text }) => normalise(text) !== ""),
      LABELS,
      "tuned",
    );
    expect(base.features.join()).toBe(starter.features.join());
    expect(base.settings).toEqual(starter.settings);
    expect(report.test.confusion).toEqual(starterReport.test.confusion);
  });
});
