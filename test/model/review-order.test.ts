import { expect, it } from "vitest";
import { chooseForReview } from "../../src/model/review-order.ts";

const candidate = (text, confidence, disputed = false) => ({
  text,
  disputed,
  prediction: { confidence, unsure: confidence < 0.6 },
});
const chosen = (candidates, count) => chooseForReview(candidates, count).map(({ text }) => text);

it("puts disputes first, then the least certain", () => {
  const candidates = [candidate("Sure", 0.9), candidate("Doubtful", 0.4), candidate("Disputed", 0.99, true)];
  expect(chosen(candidates, 5)).toEqual(["Disputed", "Doubtful", "Sure"]);
});

it("passes over a near copy of a sentence already chosen", () => {
  const candidates = [
    candidate("Comfortable driving a forklift", 0.3),
    candidate("Comfortable driving a forklift truck", 0.31),
    candidate("Fluent in Welsh", 0.5),
  ];
  expect(chosen(candidates, 2)).toEqual(["Comfortable driving a forklift", "Fluent in Welsh"]);
});
