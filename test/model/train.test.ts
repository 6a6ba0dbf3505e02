import { describe, expect, it } from "vitest";
import { chooseTemperature, chooseUnsureBelow } from "../../src/model/calibration.ts";
import { Classifier } from "../../src/model/classifier.ts";
import { countFeatures } from "../../src/model/corpus.ts";
import { LABELS } from "../../src/model/labels.ts";
import { RECIPES } from "../../src/model/recipes.ts";
import { splitOf } from "../../src/model/split.ts";
import { train } from "../../src/model/train.ts";
import { table } from "./models.ts";

describe.each(RECIPES)("training the %s recipe", (recipe) => {
  it("reports on the test split, as plain JSON with no sentence in it", () => {
    const progress = [];
    const { report } = train(table, LABELS, recipe, (done) => progress.push(done));
    expect(report.test.size).toBe(table.filter(({ text }) => splitOf(text) === "test").length);
    expect(report.test.accuracy).toBe(1);
    expect(report.alphaCurve.map(({ alpha }) => alpha)).toEqual([1000, 100, 10, 1, 0.1, 0.01, 0.001, 0.0001, 0]);
    expect(report.frequentWords[0].word).toBe("degree");
    expect(report.predictiveWords.Experience[0]).toBe("years");
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
    expect(progress).toEqual(progress.toSorted());
    expect(progress.at(-1)).toBe(1);
  });

  it("builds the same model every time, whatever the test split says", () => {
    const spoilt = table.map((row) => (splitOf(row.text) === "test" ? { ...row, label: "Skill" } : row));
    expect(train(spoilt, LABELS, recipe).base).toEqual(train(table, LABELS, recipe).base);
  });

  it("makes do with 30 rows, missing classes and no validation split", () => {
    const rows = table.filter(({ text }, at) => splitOf(text) === "train" && at % 4 === 0).slice(0, 30);
    const { base, report } = train(rows, LABELS, recipe);
    expect(report).toMatchObject({ alpha: 1, sizes: { validation: 0, test: 0 } });
    expect(new Classifier(base).predict("A degree in pottery")).toMatchObject({ label: "Education", unsure: false });
  });
});

it("learns a repeated row once", () => {
  expect(train([...table, ...table], LABELS, "tuned").base).toEqual(train(table, LABELS, "tuned").base);
});

it("keeps a feature only when enough distinct sources share it", () => {
  const rows = [
    ...["Acme pays daily", "Acme trains daily", "Acme hires daily"].map((text) => ({ text, source: "Acme" })),
    ...["Sleep daily", "Eat daily"].map((text) => ({ text, source: text })),
    ...["Echo", "echo!", "ECHO"].map((text) => ({ text })),
  ];
  const { base } = countFeatures(
    rows.map((row) => ({ ...row, label: "Skill" })),
    LABELS,
    "classic",
    3,
  );
  expect(base.features).toEqual(["daily"]);
});

describe("calibration", () => {
  const answers = (confidence, right, wrong) =>
    Array.from({ length: right + wrong }, (_, at) => ({
      truth: at < right ? "yes" : "no",
      prediction: { label: "yes", confidence, probabilities: [confidence, 1 - confidence] },
    }));

  it("cools odds of 16 to 1 that come true 4 times in 5", () => {
    expect(chooseTemperature(["yes", "no"], answers(16 / 17, 160, 40))).toBeCloseTo(2);
  });

  it("marks as unsure the answers that are no better than even", () => {
    expect(chooseUnsureBelow([...answers(0.7, 50, 50), ...answers(0.8, 80, 0), ...answers(0.9, 90, 10)])).toBe(0.8);
  });
});
