import { expect, test } from "vitest";
import { LABELS } from "../../src/model/labels.ts";
import { openOffice } from "../support/office.ts";
import { DEGREE } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";

test("a new install reports on the check set, where the bot is not a member, to the asker alone", async () => {
  const office = await openOffice();
  const { slack, recruiter, manager } = office;
  const elsewhere = slack.addChannel("random", [recruiter, manager], { withBot: false });
  const [report, charts] = await office.command(recruiter, "/nb-stats", elsewhere);
  const text = visibleText(report);
  expect(text).toMatch(/\d\d\.\d% right on 360 held-out sentences/);
  expect(text).toMatch(/95% interval \d\d\.\d% to \d\d\.\d%, on the model-labelled check set/);
  expect(text).toMatch(/The starter scored \d\d\.\d% on [\d,]+ Ford test sentences/);
  for (const label of [...LABELS, "Macro", "Weighted"]) expect(text).toMatch(new RegExp(`${label}( +\\d+){4}`));
  expect(visibleText(charts)).toContain("F1 by class");
  expect(manager.timeline(elsewhere)).toEqual([]);

  await office.press(recruiter, report, "Share");
  expect(manager.messages(elsewhere).map(visibleText)).toEqual([text.replace("\n[Share in this channel]", "")]);
});

test("votes are counted, set against the base, and charted", async () => {
  const office = await openOffice();
  const [card] = await office.ask(office.recruiter, DEGREE);
  await office.react(office.recruiter, card, "+1");
  const [report, charts] = (await office.command(office.recruiter, "/nb-stats")).map(visibleText);
  expect(report).toMatch(/Before your team's votes: \d\d\.\d%/);
  expect(report).toContain("0 corrections, 1 confirmation, 0 disputed");
  expect(report).toContain("I was right before 100% of the votes. People mostly react to mistakes");
  expect(charts).toMatch(/Accuracy as votes accumulate\nAccuracy: 0 [\d.]+, 1 [\d.]+/);
});

test("a workspace that refuses charts still gets the report, and no apology", async () => {
  const office = await openOffice();
  office.interfere(({ args }, perform) =>
    JSON.stringify(args).includes("data_visualization") ? { status: 400, body: "invalid_blocks" } : perform(),
  );
  const answers = await office.command(office.recruiter, "/nb-stats");
  expect(answers.map(visibleText)).toEqual([expect.stringContaining("held-out sentences")]);
});

test.each([
  ["words", /In all classes: experience(, \w+){9}\n[\s\S]*SoftSkill: \w+(, \w+){9}/],
  [" Confusion ", /taken for[\s\S]*Edu +Exp +Req +Res +Skl +Sof\nEdu( +\d+){6}/],
  ["alpha", /1000 +\d\d\.\d%[\s\S]*chosen[\s\S]*no smoothing +\d\d\.\d%/],
  ["help", /^\/nb-stats +accuracy/],
  ["constructor", /I have no report called “constructor”/],
])("/nb-stats %s", async (subcommand, expected) => {
  const office = await openOffice();
  const answers = await office.command(office.recruiter, `/nb-stats ${subcommand}`);
  expect(answers.map(visibleText)).toEqual([expect.stringMatching(expected)]);
});
