import { describe, expect, test } from "vitest";
import { authorNotes } from "../../src/posting/author-notes.ts";
import { buildChecklist } from "../../src/posting/checklist.ts";
import { splitPosting } from "../../src/posting/split-posting.ts";
import { timeInWords } from "../../src/posting/years.ts";

const labelled = (text, label) =>
  splitPosting(text).map((segment) => ({ ...segment, label: segment.layout.heading ? null : label }));
const checklistOf = (text, label = "Experience") => buildChecklist(labelled(text, label));

describe("least years", () => {
  test.each([
    ["3+ years in payroll", 3],
    ["Three to five years of bar work", 3],
    ["0 - 2 years' experience", 0],
    ["A minimum of ten (10) yrs. in the trade", 10],
    ["At least a year on a ward", 1],
    ["Six months in a kitchen", 0.5],
    ["18 months of driving", 1.5],
    ["Five years in audit or tax, including two years as a manager", 5],
    ["A diploma and 6 years, or a degree and 4 years", 4],
    ["A 4-year degree and 2 years of experience", 2],
    ["Two years of teaching within the last five years", 2],
    ["2 years in sales required, 5 years preferred", 2],
    ["3 years in a laboratory (5 years preferred)", 3],
  ])("%s", (text, least) => expect(checklistOf(text).years).toEqual({ least, sentence: 0 }));

  test.each([
    "Must be 18 years of age",
    "At least 21 years old, with bar experience",
    "A 4-year degree or equivalent experience",
    "Experience with children aged 2-5 years",
    "Experience with 3 year olds",
    "Able to commit to a 12 month contract",
    "Up to 2 years of experience",
    "Away for 20 days a year",
    "A minimum of 2 years in retail is preferred",
    "Several years of experience",
  ])("says nothing for: %s", (text) => expect(checklistOf(text).years).toBeUndefined());

  test("is the highest minimum, since every must-have has to be met", () => {
    expect(checklistOf("2 years of SQL\n5 years in banking\n8 years is a plus").years).toEqual({
      least: 5,
      sentence: 1,
    });
  });

  test("ignores what is set aside", () => {
    expect(checklistOf("We have had experience of roofs for over 50 years.", null)).toEqual({
      licences: [],
      mustHave: [],
      niceToHave: [],
    });
  });
});

describe("degree", () => {
  test.each([
    ["Five GCSEs", "GCSEs"],
    ["High school diploma or GED; a bachelor's is preferred", "High school diploma"],
    ["Associate’s or Bachelor’s degree", "Associate degree"],
    ["B.S. in C.S.", "Bachelor's degree"],
    ["BSN required, MSN preferred", "Bachelor's degree"],
    ["A 4-year degree", "Bachelor's degree"],
    ["Educated to degree level", "Degree"],
    ["MS or PhD in statistics", "Master's degree"],
    ["A JD from an accredited school", "Law degree (JD)"],
    ["A degree and the ability to teach physics to GCSE and A level", "Degree"],
    ["Teaching experience and a master's degree", "Master's degree"],
    ["Teaching assistant with GCSE maths", "GCSEs"],
    ["Ph.D. in chemistry", "Doctorate"],
  ])("%s", (text, level) => expect(checklistOf(text, "Education").degree).toEqual({ level, sentence: 0 }));

  test.each([
    "A high degree of accuracy",
    "Has run 360 degree reviews",
    "MS Office",
    "Has worked as a BA or a Scrum Master",
    "Has taught high school students",
    "Master's degree preferred",
    "No degree required",
    "Experience of teaching GCSE classes",
    "Has supervised PhD students",
  ])("says nothing for: %s", (text) => expect(checklistOf(text, "Skill").degree).toBeUndefined());
});

describe("must-have or nice-to-have", () => {
  test.each([
    "A forklift licence",
    "Sales experience, ideally in software",
    "A nursing degree (BSN preferred)",
    "Two years in a salon, colour work preferred",
    "Friendly and helpful with guests",
  ])("must: %s", (text) => expect(checklistOf(text)).toMatchObject({ mustHave: [0], niceToHave: [] }));

  test.each([
    "Spanish is a plus",
    "Forklift ticket desirable; training given",
    "Till work is an advantage, but we will train you",
    "Spoken French, German or Dutch preferred",
    "Forklift licence - preferred",
    "Welding: 1 year (Preferred)",
    "A degree (preferred, not required)",
    "Ideally you have worked with horses",
    "Bar work would be an advantage, but is not essential",
  ])("nice: %s", (text) => expect(checklistOf(text)).toMatchObject({ mustHave: [], niceToHave: [0] }));

  test("a heading decides unless the sentence says otherwise", () => {
    const text = "Essential\n• Welding\nDesirable\n• Brazing\n• You must have boots\nRequirements\n• A van";
    expect(checklistOf(text)).toEqual({ licences: [], mustHave: [1, 4, 6], niceToHave: [3] });
  });

  test("duties are neither", () => {
    expect(checklistOf("Mentor staff with 2 years of experience", "Responsibility")).toEqual({
      licences: [],
      mustHave: [],
      niceToHave: [],
    });
  });
});

describe("notes for the author", () => {
  const duties = labelled("Bake bread. ".repeat(3), "Responsibility");
  const skills = (count) => labelled("Can knead. ".repeat(count), "Skill");
  const pay = labelled("£13 an hour", null);
  const notesOn = (...parts) => authorNotes(parts.flat(), buildChecklist(parts.flat()));

  test("a complete posting gets none, and nor does an excerpt", () => {
    expect(notesOn(duties, skills(15), pay)).toEqual([]);
    expect(notesOn(skills(3))).toEqual([]);
  });

  test("each gap is named", () => {
    expect(notesOn(skills(16))).toEqual([
      "No duties are listed.",
      "No pay figure is given.",
      "There are 16 must-haves, more than most postings list.",
    ]);
    expect(notesOn(duties, duties, pay)).toEqual(["No qualifications are listed."]);
  });

  test.each([
    "$55k-$60k",
    "We pay $18.50/hr.",
    "Salary: 42,000",
    "EUR 3000 a month",
    "17 per hour",
    "MPS/UPS",
    "NHS Band 5",
    "Graded GS-12",
    "Main pay scale",
  ])("%s is pay", (text) => {
    expect(notesOn(duties, skills(3), labelled(text, null))).toEqual([]);
  });

  test.each(["Competitive salary and a 401k", "Our sales passed $2.5 billion", "A $40M budget", "Pack for UPS"])(
    "%s is not",
    (text) => {
      expect(notesOn(duties, skills(3), labelled(text, null))).toEqual(["No pay figure is given."]);
    },
  );

  test("an entry-level job that asks for years is pointed out", () => {
    const claim = labelled("This is an entry-level role.", null);
    expect(notesOn(claim, duties, labelled("4 years of baking", "Experience"), pay)).toEqual([
      "The job is called entry level, but asks for 4 years of experience.",
    ]);
  });
});

test.each([
  ["GCSE English\nBSc in Nursing", "Bachelor's degree", 1],
  ["A master's degree\nOr a bachelor's degree and a portfolio\nGCSE maths", "Bachelor's degree", 1],
  ["• A bachelor's degree\nOR\n• A PhD", "Bachelor's degree", 0],
])("the degree for %j meets every must-have but only one alternative", (text, level, sentence) => {
  expect(checklistOf(text, "Education").degree).toEqual({ level, sentence });
});

test("an unsure line is a must-have only under a fitting heading or with a cue", () => {
  const text = "Dream big.\nBoots are essential.\nRequirements\n• A van\nOther\n• A ladder\n• Required from September";
  const unsure = labelled(text, "Skill").map((sentence) => ({ ...sentence, unsure: true }));
  expect(buildChecklist(unsure).mustHave.map((at) => unsure[at].text)).toEqual([
    "Boots are essential.",
    "A van",
    "A ladder",
  ]);
});

test("licences and checks are picked from the must-haves", () => {
  const text = "NMC registration\nA kind manner\nA driving licence is a plus\nMust pass a background check";
  expect(checklistOf(text, "Requirement").licences).toEqual([0, 3]);
});

test("part of a year is told in months", () => {
  expect([0.08, 0.5, 1, 1.5, 3].map(timeInWords)).toEqual(["1 month", "6 months", "1 year", "18 months", "3 years"]);
});

test("an unsure line among the benefits does not raise the degree", () => {
  const sentences = labelled("Requirements\nA bachelor's degree\nBenefits\nA route to a PhD", "Education");
  expect(buildChecklist(sentences.map((one) => ({ ...one, unsure: true }))).degree.level).toBe("Bachelor's degree");
});
