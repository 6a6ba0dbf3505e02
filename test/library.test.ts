import { expect, onTestFinished, test } from "vitest";
import { openJobsift, UserError } from "../src/index.ts";
import { CHEF_POSTING, DEGREE, DUTY } from "./support/postings.ts";
import { newDatabase } from "./support/workspace.ts";

async function open() {
  const jobsift = await openJobsift(await newDatabase());
  onTestFinished(() => jobsift.close());
  return jobsift;
}

test("it labels sentences and reads postings", async () => {
  const jobsift = await open();
  expect(jobsift.label([DEGREE, DUTY]).map(({ label }) => label)).toEqual(["Education", "Responsibility"]);
  const { sentences, checklist } = jobsift.classify(CHEF_POSTING);
  expect(sentences[checklist.years.sentence]).toMatchObject({
    text: expect.stringContaining("5 years"),
    label: "Experience",
  });
  expect(sentences.at(-1)).toMatchObject({ text: "Our hotel is an equal opportunity employer.", label: null });
  expect((await jobsift.evaluate()).size).toBe(360);
});

test("it is taught and untaught", async () => {
  const jobsift = await open();
  const before = jobsift.label([DEGREE]);
  expect(jobsift.teach([{ text: DEGREE, label: "Requirement" }])).toBe(1);
  expect(jobsift.label([DEGREE])).toEqual([
    { label: "Requirement", confidence: 1, unsure: false, runnerUp: "Education" },
  ]);
  expect(jobsift.unteach({ text: DEGREE })).toBe(true);
  expect(jobsift.label([DEGREE])).toEqual(before);
});

test("arguments of the wrong shape are refused in words", async () => {
  const jobsift = await open();
  expect(() => jobsift.label(DEGREE)).toThrow("takes an array");
  expect(() => jobsift.label([null])).toThrow("not null");
});

test("a bad lesson is refused, and takes the good ones with it", async () => {
  const jobsift = await open();
  const lessons = [DEGREE, DUTY].map((text, at) => ({ text, label: at === 0 ? "Skill" : "Perk" }));
  expect(() => jobsift.teach(lessons)).toThrow(UserError);
  expect(jobsift.label([DEGREE])[0].label).toBe("Education");
});
