import { expect, test } from "vitest";
import { importVotes } from "../../src/service/voting.ts";
import { openOffice } from "../support/office.ts";
import { CHEF_POSTING } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";

const SECRET = "zorblat";
const SECRET_DUTIES = ["Lead the", "Review each", "Maintain our", "Plan every", "Audit one"].map((opening) =>
  `${opening} ${SECRET} site.`.replace("site", opening.split(" ")[1].toUpperCase()),
);

/** The recruiter teaches the bot a telling word in a conversation, and leaves one sentence open to review. */
async function teachSecret(office, channel) {
  const cards = await office.ask(office.recruiter, `@jobsift ${SECRET_DUTIES.join("\n")}`, { channel });
  for (const card of cards.slice(1)) await office.react(office.recruiter, card, "wrench");
}

/** Everything that a person can get the bot to show them, by surface. */
async function surfaces(office, person) {
  const seen = { home: visibleText(await office.openHome(person)), review: "" };
  await office.press(person, person.home, "Review");
  while (visibleText(person.modal).includes("[Skip]")) {
    seen.review += visibleText(person.modal);
    await office.press(person, person.modal, "Skip");
  }
  person.closeModal();
  for (const report of ["", "words", "confusion", "alpha"]) {
    seen[`/nb-stats ${report}`.trim()] = (await office.command(person, `/nb-stats ${report}`)).map(visibleText).join();
  }
  const answers = await office.ask(person, CHEF_POSTING);
  const [download] = await office.answersTo(person, () => person.choose(answers[0], "JSON"));
  return {
    ...seen,
    answers: answers.map(visibleText).join(),
    download: Buffer.from(person.download(download.files[0])).toString(),
  };
}

const showingSecret = async (office, person) =>
  Object.entries(await surfaces(office, person)).flatMap(([name, text]) => (text.includes(SECRET) ? [name] : []));

const WHERE_IT_SHOWS = ["home", "review", "/nb-stats words"];

test.each([
  ["a DM", ({ recruiter }) => recruiter.dm],
  ["a private channel", ({ slack, recruiter }) => slack.addChannel("layoffs", [recruiter], { isPrivate: true })],
  ["a public channel that they have not joined", ({ slack, recruiter }) => slack.addChannel("sales", [recruiter])],
])("text from %s reaches a colleague on no surface, and no log", async (_, channelOf) => {
  const office = await openOffice();
  await teachSecret(office, channelOf(office));
  expect(await showingSecret(office, office.recruiter)).toEqual(WHERE_IT_SHOWS);
  expect(await showingSecret(office, office.manager)).toEqual([]);
  expect(JSON.stringify(office.logs)).not.toMatch(/zorblat|xoxb|xapp/);
});

test("text from a public channel is shared with its members, until the channel turns private", async () => {
  const office = await openOffice();
  await teachSecret(office, office.hiring);
  expect(await showingSecret(office, office.manager)).toEqual(WHERE_IT_SHOWS);
  const channel = office.slack.team.channels.get(office.hiring);
  channel.kind = "private";
  channel.members.delete(office.manager.id);
  expect(await showingSecret(office, office.manager)).toEqual([]);
});

test("when Slack will not say which channels someone is in, they see only their own", async () => {
  const office = await openOffice();
  await teachSecret(office, office.hiring);
  office.interfere(({ method }, perform) => (method === "users.conversations" ? { status: 500 } : perform()));
  expect(await showingSecret(office, office.manager)).toEqual([]);
});

test("a shared report leaves out the words that only its sharer may see", async () => {
  const office = await openOffice();
  const { recruiter, manager, hiring } = office;
  await teachSecret(office, recruiter.dm);
  const [report] = await office.command(recruiter, "/nb-stats words", hiring);
  expect(visibleText(report)).toContain(SECRET);
  await office.press(recruiter, report, "Share");
  expect(manager.timeline(hiring).map(visibleText)).toEqual([expect.not.stringContaining(SECRET)]);
});

test("imported rows, which may be an export of someone's DMs, are shown to nobody", async () => {
  const office = await openOffice();
  importVotes(
    office.workspace,
    SECRET_DUTIES.map((text) => ({ text, label: "Skill" })),
  );
  expect(await showingSecret(office, office.manager)).toEqual([]);
});
