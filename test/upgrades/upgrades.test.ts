import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { labelSentences } from "../../src/service/classify.ts";
import { gatherStats } from "../../src/service/stats.ts";
import { importVotes } from "../../src/service/voting.ts";
import { readExamples } from "../../src/store/examples.ts";
import { openOffice } from "../support/office.ts";
import { scratchFolder } from "../support/scratch.ts";
import { blockShowing, visibleText } from "../support/visible-text.ts";
import { learntState, testWorkspace } from "../support/workspace.ts";

// Each format-N.db.gz was written by the release that brought in that format, and must never be made again.

function unpack(format) {
  const path = join(scratchFolder(), "jobsift.db");
  writeFileSync(path, gunzipSync(readFileSync(new URL(`format-${format}.db.gz`, import.meta.url))));
  return path;
}

const DEGREE = "Bachelor's degree in nursing or a related field.";
const DUTY = "Prepare the monthly budget reports and present them to the board.";

test("every format has a database here", () => {
  const formats = readdirSync("migrations").filter((name) => name.endsWith(".sql"));
  expect(readdirSync("test/upgrades")).toEqual(
    expect.arrayContaining(formats.map((_, at) => `format-${at + 1}.db.gz`)),
  );
});

test("format 1 keeps its votes, what they taught, and its trained base", async () => {
  const workspace = await testWorkspace(unpack(1));
  expect(learntState(workspace).votes.map(Object.values)).toEqual([
    ["UMANAGER", DUTY, "Requirement"],
    ["UMANAGER", "We offer dental cover and 28 days of paid holiday.", "Requirement"],
    ["URECRUITER", DEGREE, "Skill"],
    ["URECRUITER", DUTY, "Responsibility"],
    ["import", "Some travel is expected.", "Education"],
    ["import", "Travel to our depots each month.", "Education"],
    ["import", "Willing to travel abroad.", "Education"],
  ]);
  expect(learntState(workspace).counts).toContainEqual({ feature: "travel", label: "Education", count: 3 });
  expect(readExamples(workspace.db)).toHaveLength(180);
  expect(await gatherStats(workspace)).toMatchObject({
    heldOut: { name: "the test split of topics.csv" },
    feedback: { votes: 7, lessons: 5, disputed: 1 },
  });
  const labels = labelSentences(workspace, [DEGREE, "At least five years in roofing"]).map(({ label }) => label);
  expect(labels).toEqual(["Skill", "Experience"]);
});

test("format 1 keeps its postings and cards, and the work that was waiting", async () => {
  const office = await openOffice({ database: unpack(1) });
  const { slack, recruiter, manager } = office;
  await office.settle();
  expect(visibleText(manager.messages()[0])).toContain("Must hold a forklift licence.");
  expect(learntState(office.workspace).votes).toContainEqual({ person: "UMANAGER", text: DEGREE, label: "Skill" });

  await office.press(manager, await office.openHome(manager), "Open", blockShowing(manager.home, "café.txt"));
  expect(visibleText(manager.modal)).toContain("Serve crème brûlée.");
  await office.press(recruiter, await office.openHome(recruiter), "Open", blockShowing(recruiter.home, "Head Chef"));
  expect(visibleText(recruiter.modal)).toContain("Lines 1 to 17 of 17");

  const item = { type: "message", channel: office.hiring, ts: "1798909527.265003" };
  const removal = {
    type: "reaction_removed",
    user: recruiter.id,
    reaction: "wrench",
    item,
    event_ts: "1798909600.000000",
  };
  await slack.events.deliver(slack.events.wrap(removal));
  await office.settle();
  expect(learntState(office.workspace).votes).toContainEqual({
    person: "URECRUITER",
    text: DEGREE,
    label: "Experience",
  });
});

/** Leaves the file as a release with other features and another starter would have. */
const AS_ANOTHER_RELEASE = `
  UPDATE meta SET value = '0' WHERE name = 'featureVersion';
  UPDATE bases SET edition = 'another';
  UPDATE base_counts SET feature = 'old ' || feature;
  UPDATE team_counts SET feature = 'old ' || feature;
  UPDATE votes SET key = 'old' || key;
  UPDATE verdicts SET key = 'old' || key;
  UPDATE examples SET held_out_key = 'old' || held_out_key;`;

test.each([
  ["the starter", () => undefined],
  ["a trained base", () => unpack(1)],
])("a release with other features rebuilds %s and the counts by itself", async (_, database) => {
  const before = await testWorkspace(database());
  const texts = [DEGREE, "Willing to travel abroad.", "Frequent travel.", readExamples(before.db, "test")[0].text];
  importVotes(
    before,
    texts.map((text) => ({ text, label: "SoftSkill" })),
  );
  const outcome = async (workspace) => [
    learntState(workspace),
    labelSentences(workspace, [...texts, "Manage the travel desk"]),
    await gatherStats(workspace),
  ];
  const expected = await outcome(before);
  before.db.$client.exec(AS_ANOTHER_RELEASE);
  expect(await outcome(await testWorkspace(before.path))).toEqual(expected);
});
