import { expect, test } from "vitest";
import { writeStories } from "../../bench/crashes/stories.ts";
import { runTrial } from "../../bench/crashes/trial.ts";
import { freePort } from "../support/free-port.ts";

test("kills, redelivery and reordering leave the votes and counts of an undisturbed run, in both modes", async () => {
  const stories = writeStories(6, 7);
  const [undisturbed, ...disturbed] = await Promise.all([
    runTrial(stories, { kills: 0, seed: 1 }),
    runTrial(stories, { kills: 4, seed: 2 }),
    runTrial(stories, { kills: 4, seed: 3, port: await freePort() }),
  ]);
  expect(undisturbed.learnt.counts.length).toBeGreaterThan(20);
  for (const { learnt, copies, staleCards, errors } of disturbed) {
    expect(learnt).toEqual(undisturbed.learnt);
    expect(copies.filter((count) => count < 1 || count > 2)).toEqual([]);
    expect(staleCards).toEqual([]);
    // Two kills may fall on one post, which is then reported and not sent a third time.
    expect(errors.filter((line) => !line.includes('"reason":"unconfirmed"'))).toEqual([]);
  }
}, 120_000);
