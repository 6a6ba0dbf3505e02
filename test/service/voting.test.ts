import fc from "fast-check";
import { expect, test } from "vitest";
import { VOTE_LABELS } from "../../src/model/labels.ts";
import { labelSentences } from "../../src/service/classify.ts";
import { gatherStats } from "../../src/service/stats.ts";
import { castVote, importVotes, removeVotes, withdrawVote } from "../../src/service/voting.ts";
import { writing } from "../../src/store/database.ts";
import { readExamples } from "../../src/store/examples.ts";
import { findVotes } from "../../src/store/votes.ts";
import { learntState, NOTHING_LEARNT, testWorkspace } from "../support/workspace.ts";

const TEXTS = [
  "Willing to travel to zorblat sites.",
  "WILLING to travel to Zorblat sites!",
  "Travel to zorblat customers each month.",
  "Some zorblat travel is expected.",
  "Knowledge of C++ and zorblat.",
  "Knowledge of C# and zorblat.",
  "constructor __proto__ toString zorblat",
];
const PROBES = ["Frequent zorblat travel.", "Knowledge of Rust.", "The constructor will travel."];

const reactions = fc
  .array(
    fc.record({
      person: fc.constantFrom("U1", "U2", "U3"),
      text: fc.constantFrom(...TEXTS),
      label: fc.constantFrom("Skill", "Skill", "Responsibility", "None"),
      removed: fc.constantFrom(false, false, true),
    }),
    { maxLength: 30, size: "max" },
  )
  .map((events) => events.map((event, at) => ({ ...event, source: `${event.text}:${event.label}`, at: at + 1 })));

function play(workspace, events) {
  for (const { removed, person, source, at, text, label } of events) {
    if (removed) withdrawVote(workspace, { person, source, at });
    else castVote(workspace, { person, source, at, text, label, predicted: "Skill", postingId: null });
  }
}

function scores(workspace) {
  const { classes, relevance } = workspace.model();
  const texts = [...TEXTS, ...PROBES];
  return [labelSentences(workspace, texts), texts.map((text) => [classes.predict(text), relevance.predict(text)])];
}

const everything = (workspace) => ({ ...learntState(workspace), scores: scores(workspace) });

function reset(workspace) {
  removeVotes(workspace, {});
  workspace.db.$client.exec("DELETE FROM withdrawals");
}

test("any sequence of votes, changes and removals equals a rebuild from the standing votes", async () => {
  const [lived, rebuilt] = [await testWorkspace(), await testWorkspace()];
  const property = fc.property(reactions, (events) => {
    for (const workspace of [lived, rebuilt]) reset(workspace);
    play(lived, events);
    play(rebuilt, findVotes(lived.db, { standing: true }));
    expect(everything(lived)).toEqual(everything(rebuilt));
  });
  fc.assert(property, { numRuns: 40 });
});

test("repeating and reordering events changes nothing", async () => {
  const workspace = await testWorkspace();
  const withShuffle = reactions.chain((events) =>
    fc.tuple(fc.constant(events), fc.shuffledSubarray([...events, ...events], { minLength: 2 * events.length })),
  );
  const outcome = (events) => {
    reset(workspace);
    play(workspace, events);
    return everything(workspace);
  };
  const property = fc.property(withShuffle, ([events, shuffled]) => {
    expect(outcome(shuffled)).toEqual(outcome(events));
  });
  fc.assert(property, { numRuns: 40 });
});

test("learning and then unlearning restores every score", async () => {
  const workspace = await testWorkspace();
  const untaught = scores(workspace);
  let everMoved = false;
  const property = fc.property(reactions, (events) => {
    reset(workspace);
    play(workspace, events);
    everMoved ||= JSON.stringify(scores(workspace)[1]) !== JSON.stringify(untaught[1]);
    play(
      workspace,
      events.map((event) => ({ ...event, removed: true, at: 1000 })),
    );
    expect(everything(workspace)).toEqual({ ...NOTHING_LEARNT, scores: untaught });
  });
  fc.assert(property, { numRuns: 40 });
  expect(everMoved).toBe(true);
});

test("the model in memory equals the one that another process loads from SQLite", async () => {
  const writer = await testWorkspace();
  const reader = await testWorkspace(writer.path);
  writer.model();
  const property = fc.property(reactions, (events) => {
    reset(writer);
    play(writer, events);
    expect(scores(reader)).toEqual(scores(writer));
  });
  fc.assert(property, { numRuns: 10 });
});

test("votes that are rolled back leave no trace in memory", async () => {
  const workspace = await testWorkspace();
  const before = everything(workspace);
  const failAfterVoting = () => {
    importVotes(
      workspace,
      TEXTS.map((text) => ({ text, label: "Education" })),
    );
    throw new Error("the disk is full");
  };
  expect(() => writing(workspace.db, failAfterVoting)).toThrow("the disk is full");
  expect(everything(workspace)).toEqual(before);
});

test("votes on held-out sentences move no held-out figure", async () => {
  const workspace = await testWorkspace();
  const before = await gatherStats(workspace);
  const text = fc.constantFrom(...readExamples(workspace.db, "test").flatMap(({ text }) => [text, text.toUpperCase()]));
  const rows = fc.array(fc.record({ text, label: fc.constantFrom(...VOTE_LABELS) }), { minLength: 50, maxLength: 200 });
  const property = fc.asyncProperty(rows, async (votes) => {
    importVotes(workspace, votes);
    const { heldOut, base, feedback } = await gatherStats(workspace);
    expect(feedback.votes).toBeGreaterThan(0);
    expect({ heldOut, base, lessons: feedback.lessons }).toEqual({
      heldOut: before.heldOut,
      base: before.base,
      lessons: 0,
    });
  });
  await fc.assert(property, { numRuns: 5 });
});

test("importing teaches exactly as reactions do, and importing twice changes nothing", async () => {
  const [reacted, imported] = [await testWorkspace(), await testWorkspace()];
  const rows = TEXTS.map((text, at) => ({ text, label: VOTE_LABELS[at], voter: "U1" }));
  play(
    reacted,
    rows.map((row, at) => ({ ...row, person: "U1", source: String(at), at: at + 1 })),
  );
  importVotes(imported, rows);
  expect(everything(imported)).toEqual(everything(reacted));

  const stored = findVotes(imported.db, {});
  expect(importVotes(imported, rows)).toEqual([]);
  expect(findVotes(imported.db, {})).toEqual(stored);
});
