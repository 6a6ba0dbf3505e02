import { expect, test } from "vitest";
import { openOffice } from "../support/office.ts";
import { CHEF_POSTING, DEGREE } from "../support/postings.ts";
import { blockShowing, visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT } from "../support/workspace.ts";

const underReview = (modal) => visibleText(modal).split("\n")[2];

test("a newcomer's Home explains the bot, and has nothing to review", async () => {
  const office = await openOffice();
  const home = await office.openHome(office.recruiter);
  expect(visibleText(home)).toMatch(/Paste a job posting[\s\S]*:handshake: SoftSkill[\s\S]*% right on 360/);
  await office.press(office.recruiter, home, "Review");
  expect(visibleText(office.recruiter.modal)).toContain("Nothing to review");
});

test("Home lists one's postings and votes, and undoes a vote with the ones it had replaced", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  await office.ask(recruiter, CHEF_POSTING);
  const [card] = await office.ask(recruiter, DEGREE);
  await office.react(recruiter, card, "briefcase");
  await office.react(recruiter, card, "wrench");
  const home = await office.openHome(recruiter);
  expect(visibleText(home)).toContain(`${DEGREE}\n[Undo]\n:wrench: Skill · I had said Education`);

  await office.press(recruiter, home, "Undo");
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
  expect(visibleText(recruiter.home)).toMatch(/Your latest votes\nNone yet/);
  expect(visibleText(card)).toMatch(/Education · \d+% sure/);

  await office.press(recruiter, recruiter.home, "Open", blockShowing(recruiter.home, "Head Chef"));
  expect(visibleText(recruiter.modal)).toContain("Plan seasonal menus");
});

test("the review queue takes one click a sentence, and does not ask again", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  await office.ask(recruiter, CHEF_POSTING);
  await office.press(recruiter, await office.openHome(recruiter), "Review");
  const skipped = underReview(recruiter.modal);
  await office.press(recruiter, recruiter.modal, "Skip");

  const answered = [];
  while (visibleText(recruiter.modal).includes("Which is it?")) {
    answered.push(underReview(recruiter.modal));
    await office.press(recruiter, recruiter.modal, "Requirement");
    expect(visibleText(recruiter.modal)).toContain("Learnt: +1 under Requirement");
  }
  expect(answered.length).toBeGreaterThan(5);
  expect(
    learntState(office.workspace)
      .votes.map(({ text }) => text)
      .sort(),
  ).toEqual(answered.sort());
  await office.press(recruiter, recruiter.modal, "Review more");
  expect(underReview(recruiter.modal)).toBe(skipped);
});

test("a disputed sentence comes first for someone who can settle it", async () => {
  const office = await openOffice();
  const { slack, recruiter, manager } = office;
  const third = slack.person("UTHIRD");
  const channel = slack.addChannel("panel", [recruiter, manager, third]);
  await office.ask(recruiter, `@jobsift ${CHEF_POSTING}`, { channel });
  const [card] = await office.ask(recruiter, `@jobsift ${DEGREE}`, { channel });
  await office.react(recruiter, card, "wrench");
  await office.react(manager, card, "briefcase");
  await office.press(third, await office.openHome(third), "Review");
  expect(visibleText(third.modal)).toContain(`${DEGREE}\nYour team disagrees.`);
});
