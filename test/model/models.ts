import { readFileSync } from "node:fs";
import { Classifier } from "../../src/model/classifier.ts";
import { countFeatures } from "../../src/model/corpus.ts";
import { unpackModel } from "../../src/model/model-file.ts";
import { TeamCounts } from "../../src/model/team-counts.ts";

export const starterFile = readFileSync(new URL("../../data/starter.json.gz", import.meta.url));
export const { base: starter, about: starterReport } = unpackModel(starterFile);

/** Plain Naive Bayes over all of these rows, with no split. */
export function counted(examples, classes, recipe = "classic", alpha = 1) {
  const { base } = countFeatures(examples, classes, recipe);
  return { ...base, settings: { ...base.settings, alpha } };
}

export function withTeam(base = starter) {
  const counts = new TeamCounts();
  const classifier = new Classifier(base, counts);
  const teach = (texts, label, amount = 1) => {
    for (const text of texts) counts.learn({ text, label }, amount);
  };
  return { classifier, teach, labels: (texts) => texts.map((text) => classifier.predict(text).label) };
}

const TOPICS = (
  "payroll, welding, retail sales, wound care, bookkeeping, landscaping, data entry, child care, plumbing, catering, " +
  "recruitment, tax law, stock control, web design, radiology, carpentry, logistics, translation, auditing, baking"
).split(", ");

const PATTERNS = {
  Education: ["Bachelor's degree in _", "A diploma or degree in _", "Master's degree in _ or similar"],
  Experience: ["3+ years of experience in _", "At least five years in _", "Minimum 2 years of _ experience"],
  Responsibility: ["Manage the _ team", "Prepare weekly _ reports", "Oversee and manage daily _ work"],
};

export const table = Object.entries(PATTERNS).flatMap(([label, patterns]) =>
  patterns.flatMap((pattern) => TOPICS.map((topic) => ({ text: pattern.replace("_", topic), label }))),
);
