import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { LABELS } from "../../src/model/labels.ts";
import { gatherStats } from "../../src/service/stats.ts";
import { trainBase } from "../../src/service/training.ts";
import { openHost, shows } from "../support/host.ts";
import { DEGREE, DUTY, duties } from "../support/postings.ts";
import { scratchCli } from "../support/run-cli.ts";
import { visibleText } from "../support/visible-text.ts";
import { newDatabase, testWorkspace } from "../support/workspace.ts";

const tableOf = (rows) =>
  `text,label\n${duties(rows)
    .map((text, n) => `${text},${LABELS[n % 6]}`)
    .join("\n")}`;

test("a running bot picks up import and train", async () => {
  const host = await openHost();
  const { recruiter } = host;
  await host.serve();
  await host.jobsift(["import", host.write("votes.csv", `text,label\n${DEGREE},Skill\n`)]);
  expect(visibleText(await host.ask(DEGREE))).toMatch(/Skill · .* by 1 vote/);

  await host.jobsift(["train", host.write("ours.csv", tableOf(300))]);
  await recruiter.command("/nb-stats");
  expect(visibleText(await host.answerShowing("the test split of ours.csv"))).toContain("1 vote from 1 person");
});

test("a report on many held-out sentences is worked out in turns, between which the socket is served", async () => {
  const workspace = await testWorkspace();
  const rows = duties(10_000).map((text, n) => ({ text, label: LABELS[n % 6] }));
  await trainBase(workspace, rows, { source: "ours.csv", recipe: "classic" });
  const report = gatherStats(workspace);
  let turns = 0;
  while (!(await Promise.race([report, setImmediate()]))) turns++;
  expect(turns).toBeGreaterThanOrEqual((await report).heldOut.size / 500);
});

test("votes are listed and rolled back by person or time, and the bot's cards follow", async () => {
  const host = await openHost();
  const { recruiter } = host;
  const manager = host.slack.person("UMANAGER");
  await host.serve();
  const [mine, theirs] = await Promise.all([host.ask(DEGREE), host.ask(DUTY, manager)]);
  recruiter.react(mine, "wrench");
  await shows(mine, "by 1 vote");
  const between = new Date().toISOString();
  manager.react(theirs, "handshake");
  await shows(theirs, "by 1 vote");

  const listed = async (...args) =>
    (await host.jobsift(["votes", ...args])).stdout.replace(/^\d{4}-\d\d-\d\dT[\d:]{8}Z\t/gm, "");
  const [earlier, later] = [`URECRUITER\tSkill\t${DEGREE}\n`, `UMANAGER\tSoftSkill\t${DUTY}\n`];
  expect(await Promise.all([listed(), listed("--before", between)])).toEqual([later + earlier, earlier]);

  expect(await listed("--since", between, "--roll-back")).toBe(later);
  await shows(theirs, /Responsibility · \d+% sure/);
  expect(visibleText(mine)).toContain("by 1 vote");
  expect(await listed("--person", "URECRUITER", "--roll-back")).toBe(earlier);
  await shows(mine, /Education · \d+% sure/);
});

test.each([
  [["--roll-back"], "That would remove every vote"],
  [["--since", "2027-02-31", "--roll-back"], "Write it as 2027-01-31"],
])("votes %j is refused", async (args, message) => {
  expect(await scratchCli().run(["votes", ...args])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});

test("a train that is killed while it writes leaves the old model whole, and the next one clears up", async () => {
  const cli = scratchCli();
  const env = { JOBSIFT_DB: await newDatabase() };
  const statsNow = async () => gatherStats(await testWorkspace(env.JOBSIFT_DB));
  const before = await statsNow();
  const db = new Sqlite(env.JOBSIFT_DB);
  onTestFinished(() => db.close());
  const unfinished = db.prepare(
    "SELECT count(*) FROM base_counts WHERE base_id NOT IN (SELECT id FROM bases WHERE active)",
  );

  // The trigger holds the command in its last step before the new base takes over.
  db.exec(`CREATE TRIGGER stall BEFORE UPDATE ON bases BEGIN
    SELECT count(*) FROM base_counts a, base_counts b, base_counts c WHERE a.feature < b.feature || c.feature; END`);
  const args = ["train", cli.write("ours.csv", tableOf(300))];
  const training = cli.start(args, env);
  onTestFinished(() => training.kill("SIGKILL"));
  await expect.poll(() => unfinished.pluck().get()).toBeGreaterThan(0);
  training.kill("SIGKILL");
  await once(training, "close");
  db.exec("DROP TRIGGER stall");
  expect(await statsNow()).toEqual(before);

  await cli.run(args, { env });
  expect((await statsNow()).base.name).toBe("trained on ours.csv");
  expect(unfinished.pluck().get()).toBe(0);
});
