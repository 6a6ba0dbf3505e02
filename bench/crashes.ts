// Kills the real `jobsift serve` again and again, and compares what it learnt and said with an undisturbed run.
// npm run bench:crashes -- [--kills 200] [--seed 1] [--port 3000]. A port means HTTP mode.
import { isDeepStrictEqual, parseArgs } from "node:util";
import { writeStories } from "./crashes/stories.ts";
import { runTrial } from "./crashes/trial.ts";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "200" },
    seed: { type: "string", default: "1" },
    port: { type: "string", default: "0" },
  },
});
const [kills, seed, port] = [values.kills, values.seed, values.port].map(Number);

const stories = writeStories(2 * kills, seed);
const [undisturbed, { learnt, events, copies, staleCards, errors }] = await Promise.all([
  runTrial(stories, { kills: 0, seed }),
  runTrial(stories, { kills, seed, port }),
]);
const pastesWith = (isCounted: (copies: number) => boolean): number => copies.filter(isCounted).length;
const faults = {
  "tables that differ from the undisturbed run's": (["votes", "verdicts", "counts"] as const).filter(
    (table) => !isDeepStrictEqual(learnt[table], undisturbed.learnt[table]),
  ).length,
  "pastes not answered": pastesWith((copies) => copies === 0),
  "pastes answered more than twice": pastesWith((copies) => copies > 2),
  "cards that do not show their votes": staleCards.length,
};
const figures = {
  kills,
  pastes: stories.length,
  events,
  "votes at the end": learnt.votes.length,
  "counts at the end": learnt.counts.length,
  "pastes answered twice": pastesWith((copies) => copies === 2),
  ...faults,
};
for (const [name, figure] of Object.entries(figures)) console.log(String(figure).padStart(6), name);
for (const line of errors) console.error(line);
process.exit(Object.values(faults).some(Boolean) ? 1 : 0);
