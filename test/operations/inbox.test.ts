import { assert, describe, expect, onTestFinished, test, vi } from "vitest";
import { countEvents } from "../../src/store/inbox.ts";
import { heldCall, nextCalls, SERVER_ERROR } from "../support/faults.ts";
import { MODES, openOffice } from "../support/office.ts";
import { CHEF_POSTING, DEGREE, DUTY } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT } from "../support/workspace.ts";

const ADVERT = { name: "advert.txt", bytes: Buffer.from(CHEF_POSTING) };
const HOUR = 3_600_000;

function skipAhead(ms) {
  const realNow = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => realNow() + ms);
  onTestFinished(() => clock.mockRestore());
}

const rowsIn = (office, table) => office.workspace.db.$client.prepare(`SELECT count(*) FROM ${table}`).pluck().get();

describe.each(MODES)("in %s mode", (mode) => {
  test("an event takes effect once, however often it is delivered, also if only its retry comes", async () => {
    const office = await openOffice({ mode });
    const { recruiter, slack } = office;
    const deliverFourTimes = async ([payload]) => {
      for (const retry of [1, 2, 3, 3]) {
        expect(await slack.events.deliver(payload, retry)).toBe(true);
        if (retry === 2) await office.settle().then(office.restart);
      }
    };
    const [paste, reaction] = [() => recruiter.say(DEGREE), () => recruiter.react(answers[0], "wrench")];
    const answers = await office.answersTo(recruiter, () => deliverFourTimes(slack.events.withhold(paste)));
    expect(answers).toHaveLength(1);

    await office.answersTo(recruiter, () => deliverFourTimes(slack.events.withhold(reaction)));
    expect(visibleText(answers[0])).toContain("Skill · corrected from Education by 1 vote");
    expect(new Set(learntState(office.workspace).counts.map(({ count }) => count))).toEqual(new Set([1]));
  });

  test("an event that was acknowledged and still being handled at a stop is answered after the start", async () => {
    const office = await openOffice({ mode });
    office.interfere((call, perform) => (call.method === "download" ? SERVER_ERROR : perform()));
    office.recruiter.say("", { files: [ADVERT] });
    await office.slack.events.settled();
    await office.stop();
    office.interfere();
    const [digest] = await office.answersTo(office.recruiter, office.start);
    expect(visibleText(digest)).toMatch(/^advert.txt/);
  });

  test("an event that always fails is set aside, logged without its text, and blocks nothing", async () => {
    const office = await openOffice({ mode });
    const { recruiter, slack } = office;
    const [poison] = slack.events.withhold(() => recruiter.say(DUTY));
    poison.event.files = [null];
    const answers = await office.answersTo(recruiter, async () => {
      await slack.events.deliver(poison);
      recruiter.say(DEGREE);
    });

    expect(answers.map(visibleText).sort()).toEqual([
      expect.stringContaining(DEGREE),
      expect.stringContaining("I could not handle what you last did"),
    ]);
    expect(office.logs.filter(({ level }) => level > 40)).toMatchObject([
      { msg: "Set aside an event that keeps failing", event: poison.event_id, error: { type: "TypeError" } },
    ]);
    expect(JSON.stringify(office.logs)).not.toContain("budget");
    expect(await office.bot.metrics.metrics()).toContain("jobsift_events_set_aside 1");
  });
});

test("a reaction that is slow to handle does not outlive its removal", async () => {
  const office = await openOffice();
  const { recruiter, slack } = office;
  const channel = slack.addChannel("agency", [recruiter, slack.person("UAGENT", { outsider: true })]);
  const [card] = await office.ask(recruiter, `@jobsift ${DEGREE}`, { channel });
  const lookUp = heldCall();
  office.interfere(nextCalls("users.info", lookUp.outcome));
  recruiter.react(card, "wrench");
  await expect.poll(() => lookUp.isWaiting).toBe(true);
  recruiter.unreact(card, "wrench");
  await expect.poll(() => rowsIn(office, "withdrawals")).toBe(1);
  lookUp.release();
  await office.settle();
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

test("a press of More cards that is interrupted as it ends adds its three cards once", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  const [digest] = await office.ask(recruiter, CHEF_POSTING);
  const { $client: sqlite } = office.workspace.db;
  let interruptions = 1;
  sqlite.function("interrupt", () => (interruptions-- > 0 ? assert.fail("Interrupted") : null));
  sqlite.exec(`CREATE TEMP TRIGGER once BEFORE UPDATE ON inbox WHEN old.body LIKE '%block_actions%'
    BEGIN SELECT interrupt(); END`);
  expect(await office.answersTo(recruiter, () => recruiter.press(digest, "More cards"))).toHaveLength(3);
  expect(office.logs.at(-1).msg).toBe("Could not handle an event, and will try again");
});

test("a file that Slack fails to give for a day is set aside, and tried again at the next start", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  office.interfere((call, perform) => (call.method === "download" ? SERVER_ERROR : perform()));
  recruiter.say("", { files: [ADVERT] });
  await expect.poll(() => office.calls.filter(({ method }) => method === "download").length).toBeGreaterThan(4);
  expect(countEvents(office.workspace.db, "pending")).toBe(1);

  await office.stop();
  skipAhead(25 * HOUR);
  const [apology] = await office.answersTo(recruiter, office.start);
  expect(visibleText(apology)).toContain("I have kept it to try again");
  office.interfere();
  const [digest] = await office.answersTo(recruiter, office.restart);
  expect(visibleText(digest)).toMatch(/^advert.txt/);
});

test("handled events lose their text at once and their ids after two days, and sent messages are not kept", async () => {
  const office = await openOffice({ mode: "http" });
  const { recruiter } = office;
  const [card] = await office.ask(recruiter, DEGREE);
  await office.react(recruiter, card, "wrench");
  const events = rowsIn(office, "inbox");
  expect([rowsIn(office, "inbox WHERE body NOT NULL"), rowsIn(office, "outbox")]).toEqual([0, 0]);

  const age = office.workspace.db.$client.prepare("UPDATE inbox SET at = at - ? * 1000 WHERE rowid <= ?");
  age.run(47 * HOUR, events);
  age.run(2 * HOUR, 2);
  await expect.poll(() => rowsIn(office, "inbox")).toBe(events - 2);
  expect(learntState(office.workspace).votes).toHaveLength(1);
});
