import { expect, test } from "vitest";
import { openOffice } from "../support/office.ts";
import { CHEF_POSTING, duties, postingOf } from "../support/postings.ts";
import { blockShowing, visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT } from "../support/workspace.ts";

const BENEFIT = "We offer dental cover and 28 days of paid holiday.";

async function withDigest(text = CHEF_POSTING) {
  const office = await openOffice({ speed: 1000 });
  const [digest, ...cards] = await office.ask(office.recruiter, `@jobsift ${text}`, { channel: office.hiring });
  return { office, ...office, digest, cards };
}

async function readAllPages(office, digest) {
  const pages = [visibleText(digest)];
  while (pages.at(-1).includes("[Next]")) {
    await office.press(office.recruiter, digest, "Next");
    pages.push(visibleText(digest));
  }
  return pages.join("\n");
}

test("a digest has a checklist that quotes its sources, notes, counts, and sentences by class", async () => {
  const text = visibleText((await withDigest()).digest);
  const inOrder = [
    "At least 5 years of experience  “At least 5 years of experience in a professional kitchen.”",
    "“Bachelor's degree in culinary arts or hospitality.”",
    "4 must-haves, 1 nice-to-have",
    "For the author: No pay",
    ":dart: Responsibility 4",
    ":dart: Responsibility\n• Plan seasonal menus and cost every dish.",
    "lines set aside",
  ].map((part) => text.indexOf(part));
  expect(inOrder).not.toContain(-1);
  expect(inOrder).toEqual(inOrder.toSorted((a, b) => a - b));
  expect(text).toMatch(/Knowledge of stock control software is a plus\. +\(nice to have/);
  expect(text).not.toContain(`• ${BENEFIT}`);
});

test("any sentence can be relabelled, also one that was set aside", async () => {
  const { office, manager, digest } = await withDigest();
  await office.press(manager, digest, "Show");
  expect(visibleText(manager.modal)).not.toContain("Plan seasonal menus");
  await office.choose(manager, manager.modal, "Requirement", blockShowing(manager.modal, BENEFIT));
  expect(visibleText(manager.modal)).toContain(`${BENEFIT}  (✓ 1 vote)\n[:clipboard: Requirement]`);
  expect(visibleText(digest)).toContain(`• ${BENEFIT}`);

  manager.closeModal();
  await office.press(manager, digest, "Relabel");
  await office.choose(manager, manager.modal, "None of these", blockShowing(manager.modal, "Plan seasonal menus"));
  expect(visibleText(digest)).not.toContain("• Plan seasonal menus");
  expect(learntState(office.workspace).votes).toHaveLength(2);
});

test("the list to relabel is paged", async () => {
  const { office, manager, digest } = await withDigest(postingOf(duties(60)));
  await office.press(manager, digest, "Relabel");
  await office.press(manager, manager.modal, "Next");
  await office.press(manager, manager.modal, "Next");
  expect(visibleText(manager.modal)).toMatch(/Lines 51 to 61 of 61[\s\S]*number 59\.[\s\S]*\[Previous\]$/);
});

test("more cards can be asked for until every sentence has one", async () => {
  const { office, manager, hiring, digest, cards } = await withDigest(postingOf(duties(7)));
  const askForMore = () => office.answersTo(manager, () => manager.press(digest, "More cards"), hiring);
  const all = [...cards, ...(await askForMore()), ...(await askForMore())];
  expect(all.map((card) => visibleText(card).split("\n")[0]).sort()).toEqual(duties(7).sort());
  expect((await askForMore()).map(visibleText)).toEqual([expect.stringContaining("has a card already")]);
});

test("the result can be downloaded, into the digest's own thread", async () => {
  const { office, manager, hiring, digest } = await withDigest();
  const [upload] = await office.answersTo(manager, () => manager.choose(digest, "CSV"), hiring);
  const csv = new TextDecoder().decode(manager.download(upload.files[0]));
  expect(upload.thread_ts).toBe(digest.thread_ts);
  expect(csv).toContain("Plan seasonal menus and cost every dish.,Responsibility");
  expect(csv).toContain(`${BENEFIT},None`);
});

test("only its sender can delete a posting, which takes its replies and votes with it", async () => {
  const { office, recruiter, manager, hiring, digest, cards } = await withDigest();
  await office.react(manager, cards[0], "mortar_board");
  await office.press(manager, digest, "Delete");
  expect(manager.ephemerals(hiring).map(visibleText)).toEqual([expect.stringContaining("Only the person who sent")]);
  await office.press(recruiter, digest, "Delete");
  expect(manager.messages(hiring).filter(({ bot_id }) => bot_id)).toEqual([]);
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
});

const CHORES = Array.from({ length: 210 }, (_, n) => `maintain the valve${n}x`);
const LONG_SENTENCE = `Inspect and ${CHORES.join(", ")}.`;

test("300 sentences, one of them 5,000 characters long, are paged within the budget and none is cut", async () => {
  const { office, digest } = await withDigest(postingOf([...duties(299), LONG_SENTENCE]));
  const everything = await readAllPages(office, digest);
  for (const part of [...duties(299), ...LONG_SENTENCE.split(" ")]) expect(everything.includes(part), part).toBe(true);
  const sizes = office.calls.map(({ args }) => args.blocks?.length ?? 0);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(8000);
});

test("if Slack still finds a message too long, the pages shrink and nothing is lost", async () => {
  const office = await openOffice({ speed: 1000 });
  office.interfere(({ args }, perform) =>
    args.blocks?.length > 4000 ? { body: { ok: false, error: "msg_blocks_too_long" } } : perform(),
  );
  const [digest] = await office.ask(office.recruiter, postingOf(duties(80)));
  const everything = await readAllPages(office, digest);
  for (const duty of duties(80)) expect(everything).toContain(duty);
});
