// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript, because nothing is installed yet.
import { spawnSync } from "node:child_process";

const isInstalled = spawnSync("npm ls --include=dev", { shell: true, stdio: "ignore" }).status === 0;
// Installing builds too, through the prepare script.
const command = isInstalled ? "npm run --silent build" : "npm ci --include=dev";
process.exitCode = spawnSync(command, { shell: true, stdio: "inherit" }).status ?? 1;
