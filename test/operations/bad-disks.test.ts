import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { openWorkspace } from "../../src/service/open-workspace.ts";
import { waitForLocks } from "../../src/store/lock-wait.ts";
import { nextCalls } from "../support/faults.ts";
import { logged, monitorPage, openHost, shows } from "../support/host.ts";
import { MODES, openOffice } from "../support/office.ts";
import { DEGREE, DUTY, duties, postingOf } from "../support/postings.ts";
import { visibleText } from "../support/visible-text.ts";
import { newDatabase } from "../support/workspace.ts";

/** Runs a command with a small disk of its own at ./disk, which holds a copy of the database. */
const ON_SMALL_DISK = [
  ...["unshare", "--map-root-user", "--mount", "sh", "-c"],
  'mount -t tmpfs -o size=32m tmpfs disk && cp jobsift.db disk && exec "$@"',
  "sh",
];
const canMount =
  spawnSync("unshare", ["--map-root-user", "--mount", "mount", "-t", "tmpfs", "tmpfs", "."]).status === 0;
/** File modes do not bind root until it gives up that right. */
const BOUND_BY_MODES = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

const OTHER_TEAM = "INSERT INTO meta VALUES ('team', 'TOTHER')";

function withSqlite(path, sql) {
  const other = new Sqlite(path);
  onTestFinished(() => other.close());
  return other.exec(sql);
}

/** Overwrites the first page of a table, and leaves the file's header whole. */
function damage(path, table) {
  const db = new Sqlite(path);
  const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = ?").pluck().get(table);
  db.close();
  writeFileSync(path, readFileSync(path).fill(0xff, (page - 1) * 4096, page * 4096));
}

const reasons = (office) => office.logs.map(({ reason }) => reason).join("\n");

describe.each(MODES)("in %s mode", (mode) => {
  test.skipIf(!canMount)("on a full disk nothing is acknowledged, and the bot goes on once there is room", async () => {
    const host = await openHost({ mode, ackTimeout: 300 });
    const { slack, recruiter } = host;
    mkdirSync(join(host.folder, "disk"));
    const bot = await host.serve({ JOBSIFT_DB: "disk/jobsift.db" }, ON_SMALL_DISK);
    const card = await host.ask(DEGREE);
    const filler = `/proc/${bot.child.pid}/cwd/disk/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(32 << 20))).toThrow("ENOSPC");

    const [reaction] = slack.events.withhold(() => recruiter.react(card, "wrench"));
    expect(await slack.events.deliver(reaction, Infinity)).toBe(false);
    await logged(bot, /its disk is full: free some space.*did not acknowledge it/);
    expect((await monitorPage(bot, "/health")).status).toBe(503);

    rmSync(filler);
    expect((await monitorPage(bot, "/health")).status).toBe(200);
    expect(await slack.events.deliver(reaction, 1)).toBe(true);
    await shows(card, "Skill · corrected from Education by 1 vote");
  });

  test("while another program locks the database nothing is acknowledged, and the bot stays responsive", async () => {
    const host = await openHost({ mode });
    const { slack } = host;
    const bot = await host.serve();
    const other = withSqlite(host.database, "BEGIN IMMEDIATE");
    const pastes = slack.events.withhold(() => duties(12).map((duty, n) => slack.person(`U${n}`).say(duty)));
    let acknowledged = 0;
    for (const paste of pastes) slack.events.deliver(paste).then(() => acknowledged++);
    const refusals = () => bot.lines.filter((line) => /is locked by another program.*did not acknowledge/.test(line));
    await expect.poll(() => refusals().length).toBeGreaterThanOrEqual(12);
    expect((await monitorPage(bot, "/health")).status).toBe(503);
    expect(acknowledged).toBe(0);

    other.exec("COMMIT");
    await Promise.all(duties(12).map((duty, n) => host.answerShowing(duty, slack.person(`U${n}`))));
  });
});

test("an event that was stored just before the file could grow no more waits, and is not set aside", async () => {
  const office = await openOffice();
  const { $client: sqlite } = office.workspace.db;
  const [paste] = office.slack.events.withhold(() => office.recruiter.say(postingOf(duties(300))));
  const roomForTheEventOnly = Math.ceil(JSON.stringify(paste).length / 4096) + 3;
  sqlite.exec("VACUUM");
  sqlite.pragma(`max_page_count = ${sqlite.pragma("page_count", { simple: true }) + roomForTheEventOnly}`);
  expect(await office.slack.events.deliver(paste)).toBe(true);
  await expect.poll(() => reasons(office).match(/its disk is full/g)?.length).toBeGreaterThan(4);

  const [digest] = await office.answersTo(office.recruiter, () => sqlite.pragma("max_page_count = 1000000"));
  expect(visibleText(digest)).toContain("warehouse bay number 0");
});

test("a post that cannot be recorded at once is not made again", async () => {
  const office = await openOffice();
  const other = withSqlite(office.path, "");
  const lockMeanwhile = (perform) => {
    other.exec("BEGIN IMMEDIATE");
    waitForLocks(office.workspace.db, "briefly");
    return perform();
  };
  office.interfere(nextCalls("chat.postMessage", lockMeanwhile));
  const paste = office.recruiter.say(`@jobsift ${DUTY}`, { channel: office.hiring });
  await expect.poll(() => office.logs.filter(({ msg }) => msg.includes("record a message")).length).toBeGreaterThan(2);
  other.exec("COMMIT");
  await office.settle();
  expect(office.recruiter.replies(paste)).toHaveLength(1);
});

test("damage that comes to light while the bot runs ends it", async () => {
  const office = await openOffice();
  const { $client: sqlite } = office.workspace.db;
  sqlite.pragma("wal_checkpoint(TRUNCATE)");
  damage(office.path, "pastes_message");
  sqlite.pragma("shrink_memory");
  office.recruiter.say(DEGREE);
  expect((await office.bot.failure).message).toContain(
    "is damaged or is not a database: bring back the latest sound backup",
  );
});

test.each([
  ["is damaged or is not a database", (path) => damage(path, "votes")],
  ["belongs to the Slack workspace TOTHER, not TLOCAL", (path) => withSqlite(path, OTHER_TEAM).close()],
])("serve leaves alone a database that %s", async (message, spoil) => {
  const host = await openHost();
  spoil(host.database);
  const before = readFileSync(host.database);
  expect(await host.failureOf(host.launch())).toContain(`The database ${host.database} ${message}`);
  expect(readFileSync(host.database).equals(before)).toBe(true);
  expect(host.slack.sockets.count).toBe(0);
});

test.each([
  ["is damaged or is not a database", (path) => writeFileSync(path, "Notes for Monday's meeting\n".repeat(40))],
  ["is damaged or is not a database", (path) => writeFileSync(path, readFileSync(path).subarray(0, 100_000))],
  ["is another program's database", (path) => withSqlite(path, "PRAGMA application_id = 0").close()],
  ["was written by a newer jobsift (format 99)", (path) => withSqlite(path, "PRAGMA user_version = 99").close()],
])("no command opens or changes a file that %s", async (message, spoil) => {
  const path = await newDatabase();
  spoil(path);
  const before = readFileSync(path);
  await expect(openWorkspace(path)).rejects.toThrow(`${path} ${message}`);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a read-only database is named, and works once it is made writable", async () => {
  const host = await openHost();
  chmodSync(host.database, 0o400);
  expect(await host.failureOf(host.launch({}, BOUND_BY_MODES))).toContain(`${host.database} is read-only: make it`);
  chmodSync(host.database, 0o600);
  await host.serve({}, BOUND_BY_MODES);
  await host.ask(DEGREE);
});
