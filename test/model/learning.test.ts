import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LABELS, NONE, VOTE_LABELS } from "../../src/model/labels.ts";
import { counted, starter, table, withTeam } from "./models.ts";

const TRAVEL = [
  "Must be willing to travel up to 25% of the time.",
  "Ability to travel between our three clinics.",
  "Some overnight travel is required.",
  "Must be able to travel at short notice.",
  "Willing to travel abroad twice a year.",
  "Occasional travel may be needed.",
];
const MORE_TRAVEL = ["Regional travel of about 40% is required.", "Must be free to travel on weekends."];
const UNRELATED = [
  "Must be willing to work nights.",
  "Ability to lift up to 50 pounds of flour.",
  ...table.map(({ text }) => text),
];

describe("a house rule", () => {
  it("is learnt from a few corrections, and leaves other sentences alone", () => {
    const { teach, labels, classifier } = withTeam();
    const before = labels(UNRELATED);
    expect(labels(MORE_TRAVEL)).toEqual(["Requirement", "Requirement"]);
    teach(TRAVEL, "Responsibility");
    expect(labels(MORE_TRAVEL)).toEqual(["Responsibility", "Responsibility"]);
    expect(labels(UNRELATED)).toEqual(before);
    expect(classifier.reasons(MORE_TRAVEL[0], "Responsibility")[0]).toBe("travel");
  });

  it("is put in words, but only in words of the sentences given", () => {
    const { teach, classifier } = withTeam();
    teach(TRAVEL, "Responsibility");
    expect(classifier.leanings(TRAVEL)).toEqual([{ phrase: "travel", label: "Responsibility", lessons: 6 }]);
    expect(classifier.leanings(UNRELATED)).toEqual([]);
  });

  it("is not drawn from one vote", () => {
    const { teach, labels } = withTeam();
    teach(TRAVEL.slice(0, 1), "Education");
    expect(labels(MORE_TRAVEL)).toEqual(["Requirement", "Requirement"]);
  });

  it("is not drawn from a word on which the team is split", () => {
    const { teach, classifier } = withTeam();
    teach(TRAVEL.slice(0, 3), "Responsibility");
    teach(TRAVEL.slice(3), "Skill");
    expect(classifier.leanings(TRAVEL)).toEqual([]);
  });

  it("is no wider than its lessons", () => {
    const { teach, classifier } = withTeam();
    teach(
      ["looms", "kilns", "dairy herds", "pensions", "sailing"].map((topic) => `Experience with ${topic}.`),
      "Education",
    );
    teach(
      ["pastry", "forestry", "museums", "opera", "mining"].map((topic) => `Experience in ${topic}.`),
      "Education",
    );
    expect(classifier.predict("Experience with ferries.").label).toBe("Education");
    expect(classifier.leanings(["Experience leading a choir."])).toEqual([]);
  });

  it("can be about a word that the base has never seen", () => {
    const { teach, labels } = withTeam();
    teach(["Maintain the zorblax daily.", "Must hold zorblax clearance.", "Degree with zorblax modules."], "Skill");
    expect(labels(["Prepare reports in Zorblax."])).toEqual(["Skill"]);
  });

  it("is learnt on a classic base too", () => {
    const { teach, labels } = withTeam(counted(table, LABELS));
    teach(TRAVEL, "Requirement");
    expect(labels(["Travel to prepare reports", "Prepare reports"])).toEqual(["Requirement", "Responsibility"]);
  });
});

it("moves a near copy of a sentence after one correction", () => {
  const { teach, classifier } = withTeam();
  const skill = () =>
    classifier.predict("Safe use of a bandsaw and spokeshave.").probabilities[LABELS.indexOf("Skill")];
  const before = skill();
  teach(["Safe use of the bandsaw and spokeshave."], "Skill");
  expect(skill()).toBeGreaterThan(before + 0.2);
});

describe('votes of "none of these"', () => {
  it("teach a model that has a class for them", () => {
    const examples = [
      ...table.map(({ text }) => ({ text, label: "Responsibility" })),
      { text: "We offer free parking", label: NONE },
    ];
    const { teach, labels } = withTeam(counted(examples, ["Responsibility", NONE]));
    expect(labels(["Manage travel"])).toEqual(["Responsibility"]);
    teach(TRAVEL, NONE);
    expect(labels(["Manage travel", "Manage payroll"])).toEqual([NONE, "Responsibility"]);
  });

  it("leave the six classes as they were", () => {
    const { teach, classifier } = withTeam();
    const before = classifier.predict(TRAVEL[0]);
    teach(TRAVEL, NONE);
    expect(classifier.predict(TRAVEL[0])).toEqual(before);
  });
});

describe.each([
  ["the starter", starter],
  ["a classic base", counted(table, LABELS)],
])("on %s", (_, base) => {
  const texts = [...TRAVEL, ...table.slice(0, 70).map(({ text }) => text)];
  const lesson = fc.record({
    text: fc.oneof(fc.constantFrom(...TRAVEL), fc.constantFrom(...texts)),
    label: fc.oneof({ arbitrary: fc.constant("Skill"), weight: 8 }, fc.constantFrom(...VOTE_LABELS)),
    withdrawn: fc.boolean(),
  });
  const scores = ({ classifier }) => [...texts.map((text) => classifier.predict(text)), classifier.leanings(texts)];

  it("any history of votes equals a rebuild from those that stand, and unlearning restores every score", () => {
    const live = withTeam(base);
    const untaught = scores(live);
    fc.assert(
      fc.property(fc.array(lesson, { size: "medium" }), (lessons) => {
        const change = (some, amount, team = live) => {
          for (const { text, label } of some) {
            team.teach([text], label, amount);
            team.labels([text]);
          }
        };
        const standing = lessons.filter(({ withdrawn }) => !withdrawn);
        change(lessons, 1);
        change(
          lessons.filter(({ withdrawn }) => withdrawn),
          -1,
        );
        const rebuilt = withTeam(base);
        change(standing.toReversed(), 1, rebuilt);
        expect(scores(live)).toEqual(scores(rebuilt));
        change(standing, -1);
        expect(scores(live)).toEqual(untaught);
      }),
      { numRuns: 25 },
    );
  });
});
