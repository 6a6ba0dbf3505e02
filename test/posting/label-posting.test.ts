import { describe, expect, test } from "vitest";
import { labelPosting } from "../../src/posting/label-posting.ts";
import { splitPosting } from "../../src/posting/split-posting.ts";
import { shippedModels } from "./shipped-models.ts";

const untaught = shippedModels();
const labels = (text, models = untaught) => labelPosting(splitPosting(text), models).map(({ label }) => label);

const POSTINGS = {
  nursing: [
    [null, "About us"],
    [null, "Larkfield House is a 40-bed nursing home that has been family owned since 1992."],
    [null, "Main duties"],
    ["Responsibility", "• To assess residents' needs and review their care plans"],
    ["Responsibility", "• Administer medicines safely"],
    [null, "Person specification"],
    ["Requirement", "• Must hold current registration with the NMC"],
    ["Experience", "• Two years' experience of caring for older people"],
    ["SoftSkill", "• Excellent communication skills and a calm manner"],
    [null, "What we offer"],
    [null, "• 30 days' holiday and a workplace pension"],
  ],
  teaching: [
    [null, "## What you'll do"],
    ["Responsibility", "- Plan and teach science lessons for grades 6 to 8"],
    [null, "## What you'll need"],
    ["Education", "- Bachelor's degree in biology or education"],
    ["Experience", "- Experience teaching in a middle school"],
    ["Skill", "- Proficiency with Google Classroom"],
    [null, "The district is an equal opportunity employer and does not discriminate on the basis of race or religion."],
  ],
  "retail, with no headings": [
    [null, "Pebble & Pine is a growing chain of outdoor shops, and we are proud of our friendly culture."],
    ["Responsibility", "Greet customers and help them find the right gear"],
    ["Responsibility", "Process sales and returns at the register"],
    ["Experience", "1+ years of retail experience"],
    ["Requirement", "Must be able to lift 30 pounds and stand for a full shift"],
    [null, "We offer health insurance, paid time off and a staff discount."],
  ],
  "a trade, under the wrong heading": [
    [null, "*Responsibilities*"],
    ["Responsibility", "• Install and repair commercial wiring"],
    ["Education", "• High school diploma or equivalent required for bakers"],
    ["Experience", "• Minimum 4 years of experience as an electrician"],
    [null, "• Medical, dental and vision insurance with a 401(k) match"],
  ],
};

test.each(Object.entries(POSTINGS))("reads a posting in %s", (_, lines) => {
  expect(labels(lines.map(([, text]) => text).join("\n"))).toEqual(lines.map(([label]) => label));
});

test("the section settles a sentence that could be either", () => {
  const under = (heading) => labels(`${heading}\n• Staff training and development`)[1];
  expect([under("Duties"), under("Benefits")]).toEqual(["Responsibility", null]);
});

test("neighbours settle it where there is no heading", () => {
  const between = (line) => labels([line, line, "Staff training and development", line, line].join("\n"))[2];
  expect(between("Prepare and review the weekly reports")).toBe("Responsibility");
  expect(between("Paid holidays and dental insurance")).toBeNull();
});

describe("a sentence by itself", () => {
  test.each(["We offer dental cover.", "What's for lunch?", "I can't find my headphones", "Apply today!"])(
    "is set aside: %s",
    (text) => expect(labels(text)).toEqual([null]),
  );

  test.each([
    "Python",
    "Teamwork",
    "Weld steel frames to drawings.",
    "A degree in nursing",
    "You must be at least 21.",
  ])("gets the six-class model's answer: %s", (text) =>
    expect(labels(text)).toEqual([untaught.classes.predict(text).label]),
  );
});

describe("votes on similar sentences outweigh the section", () => {
  const taughtOn = (phrase, label) => {
    const endings = ["daily", "at times", "in summer", "for audits", "if asked", "up north", "by rota", "each week"];
    const openings = ["Some", "Frequent", "Expect", "Includes", "Local", "Regular", "Light", "Mostly"];
    return shippedModels(
      endings.map((ending, index) => `${openings[index]} ${phrase} ${ending}`),
      label,
    );
  };

  test.each([
    [
      "Requirements\n• A valid driver's license for vans\n• Willing to travel to client sites",
      "travel",
      "Requirement",
      "Responsibility",
    ],
    ["The role\n• Prepare the weekly reports\n• Help with housekeeping", "housekeeping", "Responsibility", "None"],
    ["About us\nWe were founded in 1990.\nThis is a hybrid role in our Leeds office.", "hybrid", "None", "Requirement"],
  ])("%j, after votes on %s, goes from %s to %s", (posting, phrase, before, after) => {
    const [, neighbour, untaughtLabel] = labels(posting);
    expect(untaughtLabel ?? "None").toBe(before);
    expect(labels(posting, taughtOn(phrase, after))).toEqual([null, neighbour, after === "None" ? null : after]);
  });
});

test("votes against a perk hide its like, but not real content that shares a word", () => {
  const taught = shippedModels([
    "Fully funded degree apprenticeship.",
    "Funded training and qualifications.",
    "Company funded health plan.",
    "A funded place on our leadership course",
  ]);
  const posting = [
    "Duties\n• Manage grant funded projects and report to donors.",
    "Requirements\n• Experience of EU funded research is essential.\n• A fully funded degree apprenticeship",
  ];
  expect(labels(posting.join("\n"), taught)).toEqual([null, "Responsibility", null, "Requirement", null]);
});

test("a title line is set aside", () => {
  const posting = "Teacher of Maths (KS3-KS5)\nPlan and teach lessons.\nMark homework.\nA degree in maths.";
  expect(labels(posting).slice(0, 2)).toEqual([null, "Responsibility"]);
});

test.each([
  ["All appointments are subject to an enhanced DBS check.", "Requirement"],
  ["Applicants must be US citizens.", "Requirement"],
  ["Applications must be received by Friday.", null],
])("after the benefits, %j is %s", (text, label) => {
  expect(labels(`Benefits\nWe offer a pension and free parking.\n${text}`)).toEqual([null, null, label]);
});

test.each([
  "In return we can offer:\n",
  "• In return we can offer:\n",
  "In return we can offer: ",
  "In return, we can offer you the following\n",
  "In return for your hard work we can offer:\n",
])("%j opens the benefits", (heading) => {
  const posting = `Requirements\n• A degree in maths\n${heading}A supportive team\nA fully funded NVQ or Master's degree`;
  expect(labels(posting)).toEqual([null, "Education", null, null, null]);
});

test("every unsure sentence of a posting has a lower confidence than every sure one", () => {
  const text = [...Object.values(POSTINGS).flatMap((lines) => lines.map(([, line]) => line)), "Zxqv", "Dream big"].join(
    "\n",
  );
  const sentences = labelPosting(splitPosting(text), untaught);
  const confidences = (unsure) => sentences.filter((one) => one.unsure === unsure).map((one) => one.confidence);
  expect(confidences(true)).not.toEqual([]);
  expect(Math.max(...confidences(true))).toBeLessThan(Math.min(...confidences(false)));
});
