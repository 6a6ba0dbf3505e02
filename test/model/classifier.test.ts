import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "../../src/model/arithmetic.ts";
import { Classifier } from "../../src/model/classifier.ts";
import { LABELS } from "../../src/model/labels.ts";
import { packModel, unpackModel } from "../../src/model/model-file.ts";
import { NaiveBayes } from "../../src/model/naive-bayes.ts";
import { RECIPES } from "../../src/model/recipes.ts";
import { counted, starter, starterFile, starterReport, table } from "./models.ts";

const classifier = new Classifier(starter);

describe("the worked example", () => {
  // Five and four sentences, with 26 and 21 words from a vocabulary of 32.
  const filler = (from, to) => Array.from({ length: to - from }, (_, at) => `x${"y".repeat(from + at)}`).join(" ");
  const base = counted(
    [
      ...["red", "green", "green", "blue", filler(0, 22)].map((text) => ({ text, label: "first" })),
      ...["red", "blue", "blue blue", filler(12, 29)].map((text) => ({ text, label: "second" })),
    ],
    ["first", "second"],
  );

  it("has the joint probabilities of the textbook formula", () => {
    const bayes = new NaiveBayes(base);
    const joint = (counts, column) =>
      Math.exp(bayes.logPrior(column) + sum(counts.map((count) => bayes.logLikelihood(count, column))));
    expect(base.features).toHaveLength(32);
    expect(joint([1, 2, 1, 0, 0], 0) * 1e9).toBeCloseTo(9.325, 3);
    expect(joint([1, 0, 3, 0, 0], 1) * 1e9).toBeCloseTo(7.744, 3);
  });

  it("has their posterior, with unknown words in the extra slot", () => {
    const { label, confidence } = new Classifier(base).predict("Red, green, blue and pink or 2 teal");
    expect(label).toBe("first");
    expect(confidence).toBeCloseTo(9.325 / (9.325 + 7.744), 4);
  });
});

describe("the starter", () => {
  it.each([
    ["Bachelor's degree in nursing or a related field.", "Education", "degree"],
    ["5+ years of experience in retail management.", "Experience", "years"],
    ["Must be willing to travel up to 25% of the time.", "Requirement", "travel"],
    ["Prepare monthly reports for the finance team.", "Responsibility", "Prepare"],
    ["Warm, with excellent interpersonal and communication skills.", "SoftSkill", "interpersonal"],
  ])("labels %s and says why in its words", (text, label, word) => {
    expect(classifier.predict(text)).toMatchObject({ label, unsure: false });
    const reasons = classifier.reasons(text, label);
    expect(reasons.join(" ")).toContain(word);
    expect(reasons.length).toBeLessThanOrEqual(4);
    for (const reason of reasons) expect(text).toContain(reason);
  });

  it.each(["Blorptastic zingwhistles quuxing.", "", "?!"])("is unsure of %j, which has no known word", (text) => {
    const { label, runnerUp, unsure } = classifier.predict(text);
    expect(unsure).toBe(true);
    expect(runnerUp).not.toBe(label);
  });

  it("adds outside evidence as log-odds", () => {
    const odds = ({ probabilities }) => probabilities[0] / probabilities[1];
    const text = "Training in first aid.";
    expect(odds(classifier.predict(text, [Math.log(3), 0, 0, 0, 0, 0])) / odds(classifier.predict(text))).toBeCloseTo(
      3,
    );
  });

  it("is small, accurate and calibrated", () => {
    expect(starterFile.length).toBeLessThan(5e6);
    expect(starterReport.test.accuracy).toBeGreaterThanOrEqual(0.795);
    expect(starterReport.test.calibration.error).toBeLessThanOrEqual(0.03);
  });

  it("holds only short features that recur", () => {
    const isFit = (name, row) =>
      name.replace(/^<\w+> /, "").split(" ").length <= 3 &&
      sum([...starter.counts.subarray(6 * row, 6 * row + 6)]) >= 3;
    expect(starter.features.filter((name, row) => !isFit(name, row))).toEqual([]);
  });

  it("scores the same whatever order its features are stored in", () => {
    const rows = starter.features.map((_, row) => row).reverse();
    const reorder = (cells) => Int32Array.from(rows.flatMap((row) => [...cells.subarray(6 * row, 6 * row + 6)]));
    const { features, counts, offsets } = starter;
    const reversed = new Classifier({
      ...starter,
      features: features.toReversed(),
      counts: reorder(counts),
      offsets: reorder(offsets),
    });
    for (const { text } of table) expect(reversed.predict(text)).toEqual(classifier.predict(text));
  });
});

describe.each(RECIPES)("a %s model", (recipe) => {
  const reloaded = (base) => new Classifier(unpackModel(packModel(base, null)).base);

  it("gives probabilities that sum to 1, for one word or 5,000", () => {
    const model = new Classifier(counted(table, LABELS, recipe));
    fc.assert(
      fc.property(fc.constantFrom("degree", "unheard", "5+", "."), fc.integer({ min: 1, max: 5000 }), (word, times) => {
        expect(sum(model.predict(`${word} `.repeat(times)).probabilities)).toBeCloseTo(1, 12);
      }),
    );
  });

  it("treats the names of object properties as ordinary words", () => {
    const examples = ["constructor", "__proto__", "toString"].map((text) => ({ text, label: text }));
    const classes = examples.map(({ label }) => label);
    const model = reloaded(counted(examples, classes, recipe));
    for (const { text, label } of examples) expect(model.predict(text).label).toBe(label);
  });

  it.each([
    ["no examples", []],
    ["classes that have no examples", table],
  ])("survives saving and loading with %s", (_, examples) => {
    const base = counted(examples, LABELS, recipe);
    const prediction = reloaded(base).predict("Manage the kitchen");
    expect(prediction).toEqual(new Classifier(base).predict("Manage the kitchen"));
    expect(prediction.probabilities.every(Number.isFinite)).toBe(true);
  });

  it("does not give unknown words to a class that has no examples", () => {
    const { label } = new Classifier(counted(table, LABELS, recipe)).predict("Manage quuxing zingwhistles blorpily");
    expect(label).toBe("Responsibility");
  });

  it("settles a tie by the order of the classes", () => {
    const prediction = new Classifier(counted([], LABELS, recipe)).predict("Anything");
    expect(prediction).toMatchObject({ label: LABELS[0], runnerUp: LABELS[1], unsure: true });
  });
});
