import { expect, test } from "vitest";
import { openOffice } from "../support/office.ts";
import { CHEF_POSTING, DEGREE, DUTY } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT } from "../support/workspace.ts";

const firstLine = (message) => visibleText(message).split("\n")[0];
const fromBot = (messages) => messages.filter((message) => message.bot_id);

test("up to five sentences get a card each, in order, seeded with the likeliest emoji", async () => {
  const office = await openOffice();
  const cards = await office.ask(office.recruiter, `${DEGREE} ${DUTY}`);
  expect(cards.map(firstLine)).toEqual([DEGREE, DUTY]);
  expect(cards.map(({ reactions }) => reactions[0].name)).toEqual(["mortar_board", "dart"]);
  expect(cards[0].reactions).toHaveLength(2);
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

test.each(["help", "Hi there!", "@jobsift", ":wave:"])("%j gets the guide", async (text) => {
  const office = await openOffice();
  const answers = await office.ask(office.recruiter, text);
  expect(answers.map(firstLine)).toEqual(["Paste a job posting and I'll sort its sentences into six classes."]);
});

test("a lone off-topic sentence is none of these", async () => {
  const office = await openOffice();
  const [card] = await office.ask(office.recruiter, "Does anyone know when the next train leaves?");
  expect(visibleText(card)).toContain(":no_entry_sign: None of these ·");
});

test("unknown words are never answered with confidence", async () => {
  const office = await openOffice();
  const [card] = await office.ask(office.recruiter, "Zorblat quindle frapnik");
  expect(visibleText(card).split("\n")[1]).toMatch(/^Unsure: :\w+: [\w ]+ \(\d+%\) or :\w+: \w+/);
});

test("people's text stays text, and notifies nobody", async () => {
  const office = await openOffice();
  const text = "Knowledge of <!channel>, R&D, a*b_c and <b>HTML</b> is required.";
  const [card] = await office.ask(office.recruiter, text);
  expect(firstLine(card)).toBe(text);
  expect(card.text).toContain("&lt;!channel&gt;");
  expect(JSON.stringify(card.blocks.filter((block) => JSON.stringify(block).includes("mrkdwn")))).not.toContain("HTML");
});

test("an edit updates the reply in place, in a DM and for a mention", async () => {
  const office = await openOffice();
  const { recruiter, hiring } = office;
  for (const [channel, prefix] of [
    [recruiter.dm, ""],
    [hiring, "@jobsift "],
  ]) {
    const paste = recruiter.say(prefix + DEGREE, { channel });
    await office.settle();
    const [card] = fromBot(recruiter.messages(channel));
    recruiter.edit(paste, prefix + DUTY);
    await office.settle();
    expect(fromBot(recruiter.messages(channel))).toEqual([card]);
    expect(visibleText(card)).toContain(`${DUTY}\n:dart: Responsibility`);
  }
});

test("an edit keeps each unchanged sentence on its own card, and can turn cards into a digest and back", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  const paste = recruiter.say(`${DEGREE} ${DUTY}`);
  const editTo = async (text) => {
    recruiter.edit(paste, text);
    await office.settle();
    return fromBot(recruiter.messages());
  };
  await office.settle();
  const [, dutyCard] = fromBot(recruiter.messages());
  expect(await editTo(DUTY)).toEqual([dutyCard]);

  const [digest, ...cards] = await editTo(CHEF_POSTING);
  expect(firstLine(digest)).toBe("Head Chef");
  expect(await editTo(CHEF_POSTING.replace("5 years", "7 years"))).toEqual([digest, ...cards]);
  expect(visibleText(digest)).toContain("At least 7 years of experience");
  expect((await editTo(DEGREE)).map(firstLine)).toEqual([DEGREE]);
});

test("an edit that is delivered before its message wins", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const payloads = slack.events.withhold(() => recruiter.edit(recruiter.say(DEGREE), DUTY));
  for (const payload of payloads.toReversed()) {
    await slack.events.deliver(payload);
    await office.settle();
  }
  expect(fromBot(recruiter.messages()).map(firstLine)).toEqual([DUTY]);
});

test("a mention that also arrives as a message gets one reply", async () => {
  const office = await openOffice();
  const { slack, recruiter, hiring } = office;
  for (const order of ["mention first", "message first"]) {
    const [mention] = slack.events.withhold(() => recruiter.say(`@jobsift ${DEGREE}`, { channel: hiring }));
    const both = [mention, slack.events.wrap({ ...mention.event, type: "message", channel_type: "channel" })];
    if (order === "message first") both.reverse();
    const deliverBoth = () => Promise.all(both.map((payload) => slack.events.deliver(payload)));
    expect(await office.answersTo(recruiter, deliverBoth, hiring)).toHaveLength(1);
  }
});

test("the bot answers neither itself, nor a link preview, nor other bots", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const answers = await office.ask(recruiter, "Maintain the pages at https://example.com/jobs every week.");
  expect(answers.map(firstLine)).toEqual(["Maintain the pages at https://example.com/jobs every week."]);

  const otherBot = slack.person("UFEED", { isBot: true });
  const feed = slack.addChannel("feed", [recruiter, otherBot]);
  const post = otherBot.say(`@jobsift ${DEGREE}`, { channel: feed });
  await office.settle();
  expect(recruiter.messages(feed)).toEqual([post]);
});

test("the shortcut works where the bot is not a member, and only its user sees the result", async () => {
  const office = await openOffice();
  const { slack, recruiter, manager } = office;
  const elsewhere = slack.addChannel("leads", [recruiter, manager], { isPrivate: true, withBot: false });
  const post = manager.say(CHEF_POSTING, { channel: elsewhere });
  const [digest, card] = await office.answersTo(recruiter, () => recruiter.shortcut(post));

  expect(firstLine(digest)).toBe("Head Chef");
  expect(card.thread_ts).toBe(digest.ts);
  expect(recruiter.ephemerals(elsewhere).map(visibleText)).toEqual([expect.stringContaining("direct message")]);
  expect(manager.timeline(elsewhere)).toEqual([post]);
  await office.react(recruiter, card, "mortar_board");
  expect(visibleText(card)).toContain("by 1 vote");
});

test("deleting a message removes the replies and unlearns the votes, even when the news comes first", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const paste = recruiter.say(CHEF_POSTING);
  await office.settle();
  await office.react(recruiter, recruiter.messages().at(-1), "mortar_board");
  recruiter.remove(paste);
  await office.settle();
  expect(recruiter.messages()).toEqual([]);
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);

  for (const payload of slack.events.withhold(() => recruiter.remove(recruiter.say(DEGREE))).toReversed()) {
    await slack.events.deliver(payload);
    await office.settle();
  }
  expect(recruiter.messages()).toEqual([]);
});

test("someone who floods the bot is told to wait, and others are still answered", async () => {
  const office = await openOffice({ speed: 1000 });
  const { recruiter, manager } = office;
  for (let n = 1; n <= 35; n++) recruiter.say(`Manage a team of ${n} engineers.`);
  expect(await office.ask(manager, DEGREE)).toHaveLength(1);
  expect(fromBot(recruiter.messages())).toHaveLength(30);
  expect(visibleText(recruiter.ephemerals()[0])).toContain("Please wait a minute");
});

test("an edit leaves a voted card on its sentence, and says so when the voted words themselves have changed", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  const paste = recruiter.say(CHEF_POSTING);
  await office.settle();
  const card = recruiter.messages().at(-1);
  const sentence = firstLine(card);
  await office.react(recruiter, card, "mortar_board");
  const voted = visibleText(card);
  recruiter.edit(paste, CHEF_POSTING.replace("forty", "fifty"));
  await office.settle();
  expect(visibleText(card)).toBe(voted);

  recruiter.edit(paste, CHEF_POSTING.replace(sentence, "Bake the bread."));
  await office.settle();
  expect(visibleText(card)).toContain("still votes on the earlier wording");
  await office.unreact(recruiter, card, "mortar_board");
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

test("a forwarded message is read in place of the note that comes with it", async () => {
  const office = await openOffice();
  const { slack, recruiter } = office;
  const [payload] = slack.events.withhold(() => recruiter.say("What do you make of this?"));
  payload.event.attachments = [{ is_share: true, text: DEGREE }];
  expect((await office.answersTo(recruiter, () => slack.events.deliver(payload))).map(firstLine)).toEqual([DEGREE]);
});

test("a short mention, whose deletion Slack would not report, can be deleted from its card", async () => {
  const office = await openOffice();
  const { recruiter, hiring } = office;
  const [card] = await office.ask(recruiter, `@jobsift ${DEGREE} ${DUTY}`, { channel: hiring });
  await office.press(recruiter, card, "Delete");
  expect(fromBot(recruiter.messages(hiring))).toEqual([]);
});

test("someone who floods the shortcut is told to wait, and not that it was sent", async () => {
  const office = await openOffice({ speed: 1000 });
  const { recruiter, hiring } = office;
  const post = recruiter.say(DEGREE, { channel: hiring });
  for (let n = 1; n <= 30; n++) recruiter.say("help");
  await office.settle();
  const answers = await office.answersTo(recruiter, () => recruiter.shortcut(post), hiring);
  expect(answers.map(visibleText)).toEqual([expect.stringContaining("Please wait a minute")]);
});

test("a bare link is answered with what to send instead", async () => {
  const office = await openOffice();
  const answers = await office.ask(office.recruiter, "https://example.com/jobs/123");
  expect(answers.map(visibleText)).toEqual([expect.stringContaining("paste the posting's text")]);
});
