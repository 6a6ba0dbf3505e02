import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { gatherStats } from "../../src/service/stats.ts";
import { importVotes } from "../../src/service/voting.ts";
import { backUp, restore } from "../../src/store/backup.ts";
import { openHost, shows } from "../support/host.ts";
import { openOffice } from "../support/office.ts";
import { CHEF_POSTING, DEGREE, DUTY, duties, postingOf } from "../support/postings.ts";
import { scratchFolder } from "../support/scratch.ts";
import { visibleText } from "../support/visible-text.ts";
import { learntState, NOTHING_LEARNT, newDatabase, testWorkspace } from "../support/workspace.ts";

test("a backup made while the bot runs is restored after a crash, and its cards go on working", async () => {
  const host = await openHost();
  const { recruiter } = host;
  const bot = await host.serve();
  const card = await host.ask(DEGREE);
  recruiter.react(card, "wrench");
  await shows(card, "Skill · corrected");
  expect(await host.jobsift(["backup", "monday.db"])).toMatchObject({ code: 0 });
  expect(statSync(join(host.folder, "monday.db")).mode & 0o777).toBe(0o600);

  recruiter.react(card, "dart");
  await shows(card, "Responsibility · corrected");
  expect((await host.jobsift(["restore", "monday.db"])).stderr).toContain("already running");
  await bot.stop("SIGKILL");

  const { stderr } = await host.jobsift(["restore", "monday.db"]);
  const replaced = /it replaced is now (.*)\.$/m.exec(stderr)[1];
  expect(learntState(await testWorkspace(replaced)).votes).toMatchObject([{ label: "Responsibility" }]);
  expect(learntState(await testWorkspace(host.database)).votes).toMatchObject([{ label: "Skill" }]);
  await host.serve();
  recruiter.unreact(card, "wrench");
  await shows(card, /Education · \d+% sure/);
});

test("a round trip to a new machine gives the same model", async () => {
  const original = await testWorkspace();
  importVotes(original, [{ text: DEGREE, label: "Skill" }]);
  const [backup, path] = [join(scratchFolder(), "backup.db"), join(scratchFolder(), "new", "jobsift.db")];
  backUp(original.path, backup);
  expect(restore(backup, path)).toBeUndefined();
  const restored = await testWorkspace(path);
  expect(learntState(restored)).toEqual(learntState(original));
  expect(await gatherStats(restored)).toEqual(await gatherStats(original));
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("cards and buttons from after the backup never name a posting from after the restore", async () => {
  const office = await openOffice();
  const { recruiter, manager } = office;
  const backup = join(scratchFolder(), "backup.db");
  backUp(office.path, backup);
  const [oldDigest, oldCard] = await office.ask(recruiter, CHEF_POSTING);
  await office.stop();
  restore(backup, office.path);
  await office.start();
  await office.ask(manager, postingOf(duties(8)));

  await office.react(recruiter, oldCard, "wrench");
  expect(learntState(office.workspace)).toEqual(NOTHING_LEARNT);
  await office.press(recruiter, oldDigest, "Relabel");
  expect(visibleText(recruiter.modal)).not.toContain("warehouse");
});

test("a backup overwrites nothing, and a bad one replaces nothing", async () => {
  const path = await newDatabase();
  const before = readFileSync(path);
  const [missing, empty, cut] = ["missing", "empty", "cut"].map((name) => join(scratchFolder(), name));
  writeFileSync(empty, "");
  writeFileSync(cut, before.subarray(0, before.length / 2));

  expect(() => backUp(path, cut)).toThrow("already exists");
  expect(() => backUp(cut, missing)).toThrow("is damaged");
  expect(existsSync(missing)).toBe(false);
  expect(() => restore(missing, path)).toThrow("There is no database at");
  expect(() => restore(empty, path)).toThrow("is empty");
  expect(() => restore(cut, path)).toThrow(`${cut} is damaged`);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(["jobsift.db"]);
});

test("a damaged database can be replaced by a backup", async () => {
  const path = await newDatabase();
  const original = await testWorkspace();
  importVotes(original, [{ text: DUTY, label: "Skill" }]);
  writeFileSync(path, "not a database any more".repeat(100));
  restore(original.path, path);
  expect(learntState(await testWorkspace(path))).toEqual(learntState(original));
});
