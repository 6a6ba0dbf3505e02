import { beforeAll, expect, test } from "vitest";
import { scoreChecklists, scoreLabels, shareRight } from "../../bench/postings/scores.ts";
import { readPostings } from "../../scripts/relevance/real-postings.ts";
import { labelPosting } from "../../src/posting/label-posting.ts";
import { splitPosting } from "../../src/posting/split-posting.ts";
import { summarise } from "../../src/service/classify.ts";
import { describeWithRealData, realData } from "../support/real-data.ts";
import { shippedModels } from "./shipped-models.ts";
import { letters, wrap } from "./text.ts";

describeWithRealData("real postings", () => {
  const models = shippedModels();
  const read = (text) => summarise(labelPosting(splitPosting(text), models));
  let labelled = [];
  beforeAll(() => {
    labelled = readPostings(realData("postings", "labelled.jsonl"));
  });

  test.each([
    ["as published", (text) => text],
    ["wrapped at 80 columns", (text) => wrap(text, 80)],
  ])("content gets its class and the rest is set aside, %s", (_, layOut) => {
    const scores = scoreLabels(labelled, (text) => read(layOut(text)));
    expect(shareRight(scores["content in an accepted class"])).toBeGreaterThan(0.85);
    expect(shareRight(scores["the rest set aside"])).toBeGreaterThan(0.9);
  });

  test("the checklist is mostly right by every measure", () => {
    const scores = Object.entries(scoreChecklists(labelled, read));
    expect(scores).toHaveLength(7);
    for (const [measure, cases] of scores) expect(shareRight(cases), measure).toBeGreaterThan(0.8);
  });

  test("splitting drops nothing but list markers", () => {
    for (const { text } of readPostings(realData("postings", "unlabelled.jsonl.gz"))) {
      let rest = letters(text);
      for (const part of splitPosting(text).map((segment) => letters(segment.text))) {
        const start = rest.indexOf(part);
        expect(start, part).toBeGreaterThanOrEqual(0);
        expect(start, part).toBeLessThanOrEqual("viii".length);
        rest = rest.slice(start + part.length);
      }
      expect(rest).toMatch(/^\d{0,2}$/);
    }
  });
});
