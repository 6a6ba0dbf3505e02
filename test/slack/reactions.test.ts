import { expect, test } from "vitest";
import { readExamples } from "../../src/store/examples.ts";
import { openOffice } from "../support/office.ts";
import { CHEF_POSTING, DEGREE, DUTY } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT } from "../support/workspace.ts";

const headline = (card) => visibleText(card).split("\n")[1];

async function withCard(text = DEGREE) {
  const office = await openOffice();
  const paste = office.recruiter.say(`@jobsift ${text}`, { channel: office.hiring });
  await office.settle();
  return { office, ...office, paste, card: office.recruiter.replies(paste)[0] };
}

test("a person's latest reaction stands, and the one before takes over when it is removed", async () => {
  const { office, recruiter, card } = await withCard();
  await office.react(recruiter, card, "wrench");
  const withWrench = learntState(office.workspace);
  await office.react(recruiter, card, "briefcase");
  expect(headline(card)).toBe(":briefcase: Experience · corrected from Education by 1 vote");
  await office.unreact(recruiter, card, "briefcase");
  expect(headline(card)).toBe(":wrench: Skill · corrected from Education by 1 vote");
  expect(learntState(office.workspace)).toEqual(withWrench);
});

test("a tie is disputed and teaches nothing, and a majority settles it", async () => {
  const { office, slack, recruiter, manager, hiring, card } = await withCard();
  await office.react(recruiter, card, "wrench");
  await office.react(manager, card, "briefcase");
  expect(headline(card)).toMatch(/^Disputed: 2 votes are tied/);
  expect(learntState(office.workspace).counts).toEqual([]);

  const third = slack.person("UTHIRD");
  slack.team.channels.get(hiring).members.add(third.id);
  await office.react(third, card, "wrench");
  expect(headline(card)).toBe(":wrench: Skill · corrected from Education by 2 of 3 votes");
});

test("thumbs in any tone make one confirming vote, which lasts while one of them does", async () => {
  const { office, recruiter, card } = await withCard();
  const thumbs = ["+1", "thumbsup", "+1::skin-tone-4", "white_check_mark"];
  for (const emoji of thumbs) await office.react(recruiter, card, emoji);
  for (const emoji of thumbs) {
    expect(headline(card)).toBe(":mortar_board: Education · confirmed by 1 vote");
    await office.unreact(recruiter, card, emoji);
  }
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

test("a confirmation that is delivered late confirms what the card showed when it was made", async () => {
  const { office, slack, recruiter, manager, card } = await withCard();
  const [late] = slack.events.withhold(() => manager.react(card, "white_check_mark"));
  await office.react(recruiter, card, "wrench");
  await slack.events.deliver(late);
  await office.settle();
  expect(learntState(office.workspace).votes.map(({ label }) => label)).toEqual(["Education", "Skill"]);
});

test("none of these sets a sentence aside, and teaches", async () => {
  const { office, recruiter, card } = await withCard();
  await office.react(recruiter, card, "no_entry_sign");
  expect(headline(card)).toBe(":no_entry_sign: None of these · corrected from Education by 1 vote");
  expect(learntState(office.workspace).counts).toContainEqual({ feature: "nursing", label: "None", count: 1 });
});

test("a reaction to one's own message corrects its card, even if it is delivered before the message", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const payloads = slack.events.withhold(() => recruiter.react(recruiter.say(DEGREE), "wrench"));
  for (const payload of payloads.toReversed()) {
    await slack.events.deliver(payload);
    await office.settle();
  }
  expect(headline(recruiter.messages()[1])).toBe(":wrench: Skill · corrected from Education by 1 vote");
});

test("a removal that overtakes its reaction still cancels it", async () => {
  const { office, slack, recruiter, card } = await withCard();
  const payloads = slack.events.withhold(() => {
    recruiter.react(card, "wrench");
    recruiter.unreact(card, "wrench");
  });
  for (const payload of payloads.toReversed()) {
    await slack.events.deliver(payload);
    await office.settle();
  }
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

test("after a restart a reaction in a thread finds its sentence, without asking Slack", async () => {
  const office = await openOffice();
  const [, , card] = await office.ask(office.recruiter, CHEF_POSTING);
  await office.restart();
  office.calls.length = 0;
  await office.react(office.recruiter, card, "mortar_board");
  expect(learntState(office.workspace).votes.map(({ text }) => text)).toEqual([visibleText(card).split("\n")[0]]);
  expect(new Set(office.calls.map(({ method }) => method))).toEqual(new Set(["chat.update"]));
});

test("a class emoji on a digest or a thumbs-down on a card gets a private hint; other emoji get nothing", async () => {
  const office = await openOffice();
  const { recruiter, manager, hiring } = office;
  const [digest, card] = await office.ask(recruiter, `@jobsift ${CHEF_POSTING}`, { channel: hiring });
  expect((await office.react(manager, digest, "wrench")).map(visibleText)[0]).toContain("which sentence");
  expect((await office.react(manager, card, "-1")).map(visibleText)[0]).toContain("the right class's emoji");
  expect(await office.react(manager, digest, "+1")).toEqual([]);
  expect(await office.react(manager, card, "tada")).toEqual([]);
  expect(await office.react(manager, recruiter.say("Lunch?", { channel: hiring }), "wrench")).toEqual([]);
  expect(recruiter.ephemerals(hiring)).toEqual([]);
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

test("people of another organisation cannot teach, by reaction or by menu", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const outsider = slack.person("UAGENCY", { outsider: true });
  const shared = slack.addChannel("agency", [recruiter, outsider]);
  const [digest, card] = await office.ask(outsider, `@jobsift ${CHEF_POSTING}`, { channel: shared });
  await office.react(outsider, card, "mortar_board");
  await office.press(outsider, digest, "Relabel");
  expect(outsider.modal).toBeUndefined();
  expect(outsider.ephemerals(shared).map(visibleText)).toEqual(
    Array(2).fill(expect.stringContaining("Only people in")),
  );
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);

  await office.react(recruiter, card, "mortar_board");
  expect(learntState(office.workspace).votes).toHaveLength(1);
});

test("a vote on a held-out sentence is shown, and reaches no count", async () => {
  const office = await openOffice();
  const { text } = readExamples(office.workspace.db, "test").find(({ label }) => label === "Responsibility");
  const [card] = await office.ask(office.recruiter, text);
  await office.react(office.recruiter, card, "mortar_board");
  expect(visibleText(card)).toMatch(/Education · corrected.*\nRemembered, but not learnt from/);
  expect(learntState(office.workspace).counts).toEqual([]);
});

test("a few corrections teach a word that the base has never seen, and the cards say so", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  const lessons = [
    "Maintain the zorblat daily.",
    "Coordinate zorblat audits.",
    "Lead our zorblat rollout.",
    "Review each zorblat plan.",
  ];
  let card: unknown;
  for (const text of lessons) {
    [card] = await office.ask(recruiter, text);
    await office.react(recruiter, card, "wrench");
  }
  expect(visibleText(card)).toContain("“zorblat” now leans to Skill");
  const [next, unrelated] = await office.ask(recruiter, `Support zorblat projects. ${DUTY}`);
  expect(visibleText(next)).toMatch(/:wrench: Skill.*\nBecause of “zorblat”/);
  expect(headline(unrelated)).toContain("Responsibility");
});

test("another bot's reaction is no vote", async () => {
  const office = await openOffice();
  const otherBot = office.slack.person("UFEED", { isBot: true });
  const channel = office.slack.addChannel("feed", [office.recruiter, otherBot]);
  const [card] = await office.ask(office.recruiter, `@jobsift ${DEGREE}`, { channel });
  await office.react(otherBot, card, "white_check_mark");
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

test("votes of none of these make a rule too, which the card and Home announce", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  const cards = await office.ask(
    recruiter,
    "Maintain the zorblat daily. Coordinate zorblat audits. Lead our zorblat rollout.",
  );
  for (const card of cards) await office.react(recruiter, card, "no_entry_sign");
  expect(visibleText(cards[2])).toContain("“zorblat” now leans to None of these");
  expect(visibleText(await office.openHome(recruiter))).toContain("“zorblat” now leans to None of these (3 sentences)");
});
