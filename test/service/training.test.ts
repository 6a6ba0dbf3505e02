import { expect, test } from "vitest";
import { splitOf } from "../../src/model/split.ts";
import { labelSentences } from "../../src/service/classify.ts";
import { gatherStats, learningCurve } from "../../src/service/stats.ts";
import { trainBase } from "../../src/service/training.ts";
import { importVotes } from "../../src/service/voting.ts";
import { readExamples } from "../../src/store/examples.ts";
import { duties } from "../support/postings.ts";
import { learntState, testWorkspace } from "../support/workspace.ts";

const ROWS = duties(120).map((text) => ({ text, label: text.includes("pumps") ? "Skill" : "Responsibility" }));
const TUNED = { source: "duties.csv", recipe: "tuned" };

test.each(["tuned", "classic"])("a %s base replaces the starter, for a running bot too", async (recipe) => {
  const trainer = await testWorkspace();
  const bot = await testWorkspace(trainer.path);
  const label = () => labelSentences(bot, ["Repair the pumps in warehouse bay number 900."])[0].label;
  expect(label()).toBe("Responsibility");
  const report = await trainBase(trainer, ROWS, { ...TUNED, recipe });
  expect(label()).toBe("Skill");
  const { heldOut, base } = await gatherStats(bot);
  expect(heldOut).toMatchObject({
    name: "the test split of duties.csv",
    size: report.test.size,
    correct: report.test.correct,
  });
  expect(base.isStarter).toBe(false);
  expect(readExamples(bot.db)).toEqual(ROWS);
});

test("training keeps every vote, and a vote teaches unless its sentence is now held out", async () => {
  const workspace = await testWorkspace();
  const [wasHeldOut] = readExamples(workspace.db, "test");
  const nowHeldOut = ROWS.find(({ text }) => splitOf(text) === "test");
  importVotes(
    workspace,
    [wasHeldOut, nowHeldOut].map(({ text }) => ({ text, label: "Education" })),
  );
  const { votes } = learntState(workspace);
  await trainBase(workspace, ROWS, TUNED);

  const trainedFirst = await testWorkspace();
  await trainBase(trainedFirst, ROWS, TUNED);
  importVotes(trainedFirst, [{ text: wasHeldOut.text, label: "Education" }]);
  expect(learntState(workspace).votes).toEqual(votes);
  expect(learntState(workspace).counts).toEqual(learntState(trainedFirst).counts);
  expect(learntState(workspace).counts).not.toEqual([]);
  expect(labelSentences(workspace, [nowHeldOut.text])[0].label).toBe("Education");
});

test("too few rows are refused, and the base stays", async () => {
  const workspace = await testWorkspace();
  await expect(trainBase(workspace, ROWS.slice(0, 1), TUNED)).rejects.toThrow("too few different sentences");
  expect((await gatherStats(workspace)).base.isStarter).toBe(true);
});

test("the learning curve runs from the base's accuracy to today's", async () => {
  const workspace = await testWorkspace();
  await trainBase(workspace, ROWS, TUNED);
  const rows = duties(820)
    .slice(120)
    .filter((text) => text.includes("pumps"))
    .map((text) => ({ text, label: "Education" }));
  importVotes(workspace, rows);
  const [{ heldOut, base }, curve] = [await gatherStats(workspace), await learningCurve(workspace)];
  expect(heldOut.accuracy).toBeLessThan(base.accuracy);
  expect([curve[0], curve.at(-1)]).toEqual([
    { lessons: 0, accuracy: base.accuracy },
    { lessons: 100, accuracy: heldOut.accuracy },
  ]);
});
