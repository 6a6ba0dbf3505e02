import { describe, expect, onTestFinished, test, vi } from "vitest";
import { heldCall, nextCalls, rateLimited, refusal, SERVER_ERROR } from "../support/faults.ts";
import { freePort } from "../support/free-port.ts";
import { shows } from "../support/host.ts";
import { MODES, openOffice } from "../support/office.ts";
import { DEGREE, DUTY, duties } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";

const callsOf = (office, method) => office.calls.filter((call) => call.method === method);
const quoted = (person) => person.messages().flatMap((message) => (message.bot_id ? [firstLine(message)] : []));
const firstLine = (message) => visibleText(message).split("\n")[0];

describe.each(MODES)("in %s mode", (mode) => {
  test("an outage that outlasts a restart delays replies and updates, and loses none", async () => {
    const office = await openOffice({ mode });
    const { recruiter } = office;
    const [card] = await office.ask(recruiter, DEGREE);
    office.interfere(() => SERVER_ERROR);
    recruiter.say(DUTY);
    recruiter.react(card, "wrench");
    await recruiter.command("/nb-stats help");
    await expect.poll(() => callsOf(office, "chat.update").length).toBeGreaterThan(2);

    await office.stop();
    const starting = office.start();
    await expect.poll(() => callsOf(office, "auth.test").length).toBeGreaterThan(3);
    office.interfere();
    await starting.then(office.settle);
    expect(quoted(recruiter)).toEqual([DEGREE, DUTY]);
    expect(visibleText(card)).toContain("Skill · corrected from Education by 1 vote");
    expect(recruiter.ephemerals()).toHaveLength(1);
  });
});

test("every kind of passing failure is waited out, and cards keep their order", async () => {
  const office = await openOffice();
  const proxyPage = { body: "<html>Bad gateway</html>" };
  office.interfere(nextCalls("chat.postMessage", SERVER_ERROR, refusal("service_unavailable"), proxyPage, "drop"));
  await office.ask(office.recruiter, duties(3).join("\n"));
  expect(quoted(office.recruiter)).toEqual(duties(3));
});

test("a post that could not even connect is in no doubt, and is tried for as long as it takes", async () => {
  const nobodyListens = `http://127.0.0.1:${await freePort()}`;
  const realFetch = fetch;
  let refusals = 5;
  vi.stubGlobal("fetch", (url, init) =>
    realFetch(url.endsWith("chat.postMessage") && refusals-- > 0 ? nobodyListens : url, init),
  );
  onTestFinished(vi.unstubAllGlobals);
  const office = await openOffice();
  await office.ask(office.recruiter, DEGREE);
  expect(quoted(office.recruiter)).toEqual([DEGREE]);
  expect(refusals).toBeLessThan(0);
});

test("while Slack is slow to take one post, events are acknowledged and other people answered", async () => {
  const office = await openOffice();
  const { recruiter, manager } = office;
  const slow = heldCall();
  office.interfere(nextCalls("chat.postMessage", slow.outcome));
  recruiter.say(DEGREE);
  await expect.poll(() => slow.isWaiting).toBe(true);
  manager.say(DUTY);
  await expect.poll(() => quoted(manager)).toEqual([DUTY]);
  slow.release();
  await office.settle();
  expect(quoted(recruiter)).toEqual([DEGREE]);
});

test("Retry-After is obeyed for that method, across a restart, and holds up no other", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  const [card] = await office.ask(recruiter, DEGREE);
  office.interfere(nextCalls("chat.update", rateLimited(1)));
  recruiter.react(card, "wrench");
  await expect.poll(() => office.logs.at(-1).reason).toEqual({ kind: "rate-limited", seconds: 1 });
  await office.restart();
  await shows(card, "corrected");
  const [refused, repeated] = callsOf(office, "chat.update");
  expect(repeated.at - refused.at).toBeGreaterThanOrEqual(1000);

  office.interfere(nextCalls("chat.update", rateLimited()));
  recruiter.unreact(card, "wrench");
  await expect.poll(() => office.logs.at(-1).reason).toEqual({ kind: "rate-limited", seconds: 30 });
  recruiter.say(DUTY);
  await expect.poll(() => quoted(recruiter)).toEqual([DEGREE, DUTY]);
  expect(callsOf(office, "chat.update")).toHaveLength(3);
});

test("Retry-After also binds other events that need the same look-up, and their votes still count", async () => {
  const office = await openOffice();
  const { recruiter, manager, slack } = office;
  const channel = slack.addChannel("agency", [recruiter, manager, slack.person("UAGENT", { outsider: true })]);
  const [card] = await office.ask(recruiter, `@jobsift ${DEGREE}`, { channel });
  office.interfere(nextCalls("users.info", rateLimited(1)));
  recruiter.react(card, "wrench");
  await expect.poll(() => office.logs.at(-1).reason?.kind).toBe("rate-limited");
  await office.react(manager, card, "wrench");
  expect(visibleText(card)).toContain("by 2 votes");
  const [refused, next] = callsOf(office, "users.info");
  expect(next.at - refused.at).toBeGreaterThanOrEqual(1000);
});

test("a busy conversation does not hold up another", async () => {
  const office = await openOffice();
  const { recruiter, manager } = office;
  const first = heldCall();
  office.interfere(nextCalls("chat.postMessage", first.outcome));
  const lines = duties(20);
  for (let at = 0; at < 20; at += 5) recruiter.say(lines.slice(at, at + 5).join("\n"));
  await office.slack.events.settled();
  manager.say(DEGREE);
  await office.slack.events.settled();
  first.release();
  await office.settle();
  expect(callsOf(office, "chat.postMessage").findIndex(({ args }) => args.channel === manager.dm)).toBeLessThan(4);
  expect(quoted(recruiter)).toEqual(lines);
});

test("many changes to a card collapse into one update, which shows the last", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  const [card] = await office.ask(recruiter, DEGREE);
  const first = heldCall();
  office.interfere(nextCalls("chat.update", first.outcome));
  for (const emoji of ["wrench", "dart", "briefcase", "clipboard", "handshake"]) recruiter.react(card, emoji);
  await expect.poll(() => office.workspace.db.$client.prepare("SELECT * FROM votes").all()).toHaveLength(5);
  first.release();
  await office.settle();
  expect(callsOf(office, "chat.update")).toHaveLength(2);
  expect(visibleText(card)).toContain("SoftSkill · corrected");
});

test("a message that Slack keeps failing on lets the ones behind it pass", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  office.interfere((call, perform) => (call.args.text?.includes("nursing") ? SERVER_ERROR : perform()));
  recruiter.say(`${DEGREE}\n${DUTY}`);
  await expect.poll(() => quoted(recruiter)).toEqual([DUTY]);
  office.interfere();
  await office.settle();
  expect(quoted(recruiter)).toEqual([DUTY, DEGREE]);
});

test("a permanent refusal is not repeated, and the person is told in their DM", async () => {
  const office = await openOffice();
  const { recruiter, hiring } = office;
  office.interfere((call, perform) => (call.args.channel === hiring ? refusal("is_archived") : perform()));
  const [apology] = await office.answersTo(recruiter, () => recruiter.say(`@jobsift ${DEGREE}`, { channel: hiring }));
  expect(visibleText(apology)).toMatch(/could not post my answer .* \(is_archived\). I may not write there/);
  expect(callsOf(office, "chat.postMessage")).toHaveLength(2);

  const [card] = await office.ask(recruiter, DEGREE);
  office.interfere(nextCalls("chat.update", refusal("edit_window_closed")));
  const [notice] = await office.react(recruiter, card, "wrench");
  expect(visibleText(notice)).toContain("Your change is saved, but I could not update my message");
});

test("when even the apology is refused, the bot logs both and stops trying", async () => {
  const office = await openOffice();
  office.interfere(() => refusal("restricted_action"));
  expect(await office.ask(office.recruiter, DEGREE)).toEqual([]);
  expect(office.logs.filter(({ msg }) => msg.startsWith("Gave up"))).toHaveLength(2);
});

test("an upload that has to be repeated does not repeat the message before it", async () => {
  const office = await openOffice();
  const { recruiter, hiring } = office;
  const files = [{ name: "rows.csv", bytes: Buffer.from(`text\n${DEGREE}\n`) }];
  const message = recruiter.say("", { channel: hiring, files });
  office.interfere(nextCalls("upload", SERVER_ERROR, SERVER_ERROR));
  const answers = await office.answersTo(recruiter, () => recruiter.shortcut(message));
  expect(answers.map(firstLine)).toEqual([expect.stringContaining("labelling"), expect.stringContaining("1 row")]);
});
