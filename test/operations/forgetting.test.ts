import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { forgetPerson } from "../../src/slack/forget.ts";
import { isScrubDue } from "../../src/store/scrub.ts";
import { heldCall, nextCalls } from "../support/faults.ts";
import { openHost, shows } from "../support/host.ts";
import { openOffice } from "../support/office.ts";
import { DEGREE, duties, postingOf } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT } from "../support/workspace.ts";

const SECRET = "Lead the takeover of Zanzibarbarian Holdings.";
const SECRET_POSTING = postingOf([SECRET, ...duties(8).map((duty) => duty.replace("warehouse", "Zanzibarbarian"))]);

/** Another process does the search, because closing the file in this one would drop SQLite's locks on it. */
function isOnDisk(path) {
  const files = [path, `${path}-wal`].filter(existsSync);
  return spawnSync("grep", ["-qai", "zanzibarbarian", ...files]).status === 0;
}

const fromTheBot = (person, channel?) => person.messages(channel).filter(({ bot_id }) => bot_id);

test("forget takes a person's text out of the counts and the file, for good, and the bot takes down its replies", async () => {
  const host = await openHost();
  const { recruiter, slack } = host;
  const manager = slack.person("UMANAGER");
  await host.serve();
  const [card, colleagues] = await Promise.all([host.ask(SECRET), host.ask(DEGREE, manager)]);
  recruiter.react(card, "wrench");
  manager.react(colleagues, "dart");
  await Promise.all([shows(card, "by 1 vote"), shows(colleagues, "by 1 vote")]);
  expect(isOnDisk(host.database)).toBe(true);

  // Slack tells the bot of each reply that it deletes, and quotes it.
  const deletion = heldCall();
  slack.intercept = nextCalls("chat.delete", deletion.outcome);
  expect((await host.jobsift(["forget", recruiter.id])).stderr).toBe("Forgot 1 posting and 1 vote by URECRUITER.\n");
  expect(isOnDisk(host.database)).toBe(false);
  deletion.release();
  await expect.poll(() => fromTheBot(recruiter)).toEqual([]);
  await slack.events.settled();
  expect(isOnDisk(host.database)).toBe(false);

  expect((await host.jobsift(["votes"])).stdout).toMatch(/^\S+\tUMANAGER\tResponsibility\t.*\n$/);
  expect((await host.jobsift(["forget", recruiter.id])).stderr).toContain(`Nothing by URECRUITER is stored in`);
});

test.each([
  ["deleting the message", "dm", (office, paste) => office.recruiter.remove(paste)],
  ["the digest's Delete button", "channel", (office, _, digest) => office.recruiter.press(digest, "Delete")],
])("%s does the same for one posting", async (_, place, erase) => {
  const office = await openOffice();
  const { recruiter } = office;
  const channel = place === "dm" ? recruiter.dm : office.hiring;
  const paste = recruiter.say(`@jobsift ${SECRET_POSTING}`, { channel });
  await office.settle();
  const [digest, card] = fromTheBot(recruiter, channel);
  await office.react(recruiter, card, "wrench");
  await office.openHome(recruiter);
  await office.press(recruiter, digest, "Relabel");
  expect(isOnDisk(office.path)).toBe(true);

  await erase(office, paste, digest);
  await office.settle();
  await expect.poll(() => isScrubDue(office.workspace.db)).toBe(false);
  expect(fromTheBot(recruiter, channel)).toEqual([]);
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);

  // Opening Home sends the bot the view as it last was.
  expect(visibleText(await office.openHome(recruiter))).not.toContain("Zanzibarbarian");
  expect(isOnDisk(office.path)).toBe(false);
});

test("forget also reaches a file that is being read, and a card that is being posted", async () => {
  const office = await openOffice();
  const { recruiter } = office;
  const [download, post] = [heldCall(), heldCall()];
  const holding = { download: download.outcome, "chat.postMessage": post.outcome };
  office.interfere((call, perform) => holding[call.method]?.(perform) ?? perform());
  recruiter.say(SECRET);
  recruiter.say("", { files: [{ name: "advert.txt", bytes: Buffer.from(SECRET_POSTING) }] });
  await expect.poll(() => download.isWaiting && post.isWaiting).toBe(true);

  forgetPerson(office.workspace, recruiter.id);
  download.release();
  post.release();
  await expect.poll(() => office.calls.some(({ method }) => method === "chat.delete")).toBe(true);
  await office.settle();
  await office.stop();
  expect(fromTheBot(recruiter)).toEqual([]);
  expect(isOnDisk(office.path)).toBe(false);
});
