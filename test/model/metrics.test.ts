import { expect, it } from "vitest";
import { evaluate } from "../../src/model/metrics.ts";

const outcomes = (times, truth, label, confidence) =>
  Array.from({ length: times }, () => ({ truth, prediction: { label, confidence, unsure: confidence < 0.6 } }));
const near = (value) => expect.closeTo(value, 3);

it("gives the figures worked out on paper", () => {
  const evaluation = evaluate(
    ["a", "b", "c"],
    [...outcomes(5, "a", "a", 1), ...outcomes(3, "b", "b", 0.8), ...outcomes(2, "a", "b", 0.5)],
  );
  expect(evaluation).toMatchObject({
    accuracy: 0.8,
    interval: [near(0.4902), near(0.9433)],
    confusion: [
      [5, 2, 0],
      [0, 3, 0],
      [0, 0, 0],
    ],
    classes: [
      { label: "a", precision: 1, recall: near(5 / 7), f1: near(10 / 12), support: 7 },
      { label: "b", precision: 0.6, recall: 1, f1: 0.75, support: 3 },
      { label: "c", precision: 0, recall: 0, f1: 0, support: 0 },
    ],
    macro: { precision: near(1.6 / 3) },
    weighted: { precision: near(0.88), recall: near(0.8) },
    calibration: { error: near(0.3 * 0.2 + 0.2 * 0.5) },
    sure: { coverage: 0.8, accuracy: 1 },
  });
  expect(evaluation.coverage.slice(7).map(({ accuracy }) => accuracy)).toEqual([1, 8 / 9, 0.8]);
});

it("stays finite with nothing to score", () => {
  expect(JSON.stringify(evaluate(["a"], []))).not.toContain("null");
});
