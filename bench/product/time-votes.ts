import { now } from "../../src/clock.ts";
import { openWorkspace } from "../../src/service/open-workspace.ts";
import { castVote, withdrawVote } from "../../src/service/voting.ts";
import { type Inputs, percentile } from "./inputs.ts";
import type { Row } from "./time-commands.ts";

/** Each time runs up to the first prediction afterwards, which is when the model takes the vote in. */
export async function timeVotes({ ford, scratch }: Inputs): Promise<Row> {
  const workspace = await openWorkspace(scratch("trained.db"));
  workspace.db.$client.pragma("synchronous = OFF");
  workspace.model();
  const times = ford.slice(-500).flatMap(({ text, label }, row) => {
    const id = { person: "U1", source: String(row), at: now() };
    const steps = [
      (): unknown => castVote(workspace, { ...id, text, label, predicted: label, postingId: null }),
      (): unknown => withdrawVote(workspace, id),
    ];
    return steps.map((step) => {
      const start = performance.now();
      step();
      workspace.model().classes.predict(text);
      return performance.now() - start;
    });
  });
  workspace.close();
  const measured = `median ${percentile(times, 0.5).toFixed(1)} ms, p99 ${percentile(times, 0.99).toFixed(1)} ms`;
  return ["Applying or undoing a vote, disk sync aside", measured, "5 ms"];
}
