import { describe, expect, onTestFinished, test, vi } from "vitest";
import { REQUEST_TIMEOUT_MS } from "../../src/slack/client.ts";
import { answerLost, nextCalls } from "../support/faults.ts";
import { openHost, shows } from "../support/host.ts";
import { MODES, openOffice } from "../support/office.ts";
import { CHEF_POSTING, DEGREE } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT } from "../support/workspace.ts";

const mention = (office) => office.ask(office.recruiter, `@jobsift ${DEGREE}`, { channel: office.hiring });

/** Lets Slack's echo of a post arrive before the bot may repeat it, however busy the machine is. */
function afterEcho(office, fault) {
  office.interfere(async (call, perform) => {
    const { db } = office.workspace;
    const unposted = db.$client.prepare("SELECT 1 FROM replies WHERE ts IS NULL");
    if (call.method === "auth.test") await vi.waitUntil(() => !unposted.get(), { timeout: 15_000 });
    return fault(call, perform);
  });
}

describe.each(MODES)("in %s mode", (mode) => {
  test("a post whose answer is lost is recognised from its echo, not repeated, and followed up", async () => {
    const office = await openOffice({ mode });
    afterEcho(office, nextCalls("chat.postMessage", answerLost));
    const [digest, ...cards] = await office.ask(office.recruiter, CHEF_POSTING);
    expect(cards.map(({ thread_ts }) => thread_ts)).toEqual([digest.ts, digest.ts, digest.ts]);
  });

  test("a bot that is killed while it posts finds the post after its restart", async () => {
    const host = await openHost({ mode });
    const bot = await host.serve();
    host.slack.intercept = nextCalls("chat.postMessage", (perform) => bot.stop("SIGKILL").then(perform));
    const card = await host.ask(DEGREE);
    await host.serve();
    host.recruiter.react(card, "wrench");
    await shows(card, "Skill · corrected");
    expect(host.recruiter.messages().filter(({ bot_id }) => bot_id)).toEqual([card]);
  });
});

test("a post that times out is of unknown outcome too", async () => {
  const office = await openOffice();
  const timeUp = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(timeUp.signal);
  onTestFinished(() => timeout.mockRestore());
  const neverAnswered = (perform) => {
    perform();
    timeUp.abort(new DOMException("Timed out", "TimeoutError"));
    return new Promise(() => {});
  };
  afterEcho(office, nextCalls("chat.postMessage", neverAnswered));
  expect(await office.ask(office.recruiter, DEGREE)).toHaveLength(1);
  expect(timeout).toHaveBeenCalledWith(REQUEST_TIMEOUT_MS);
  expect(office.logs.map(({ reason }) => reason)).toContainEqual({ kind: "unknown-outcome" });
});

test("in a channel, which has no echo, it is repeated once, and reactions to either copy count", async () => {
  const office = await openOffice();
  const { recruiter, manager } = office;
  office.interfere(nextCalls("chat.postMessage", answerLost));
  const [unconfirmed, repeated, ...others] = await mention(office);
  expect(others).toEqual([]);

  await office.react(recruiter, unconfirmed, "wrench");
  await office.react(manager, repeated, "wrench");
  expect(visibleText(repeated)).toContain("Skill · corrected from Education by 2 votes");
  await office.unreact(recruiter, unconfirmed, "wrench");
  await office.unreact(manager, repeated, "wrench");
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

test("the one repeat is saved until Slack answers again", async () => {
  const office = await openOffice();
  let unanswered = 5;
  office.interfere((_call, perform) => (unanswered-- > 0 ? "drop" : perform()));
  expect(await mention(office)).toHaveLength(1);
  expect(office.calls.filter(({ method }) => method === "chat.postMessage")).toHaveLength(2);
});

test("a post that is unconfirmed twice is not sent again, its author is told, and it can still be taught", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  office.interfere(nextCalls("chat.postMessage", "drop", answerLost));
  const [card, ...others] = await mention(office);
  expect(others).toEqual([]);
  expect(recruiter.messages().map(visibleText)).toEqual([expect.stringContaining("Slack did not confirm it, twice")]);

  await office.react(recruiter, card, "wrench");
  expect(visibleText(card)).toContain("Skill · corrected");
});
