// Times everything that users call, and prints the table of docs/benchmarks.md.
import { execFileSync } from "node:child_process";
import { readInputs } from "./product/inputs.ts";
import { timeBot } from "./product/time-bot.ts";
import { timeCommands } from "./product/time-commands.ts";
import { timeVotes } from "./product/time-votes.ts";

const inputs = await readInputs("bench:timings");
const commands = await timeCommands(inputs);
const rows = [...(await timeBot(inputs)), await timeVotes(inputs), ...commands];
for (const row of [["What", "Measured", "Goal"], ["---", "---", "---"], ...rows]) console.log(`| ${row.join(" | ")} |`);
// The library is timed beside its peers, in a process of its own.
execFileSync("npm", ["run", "--silent", "bench", "--", inputs.fordPath], { stdio: "inherit" });
