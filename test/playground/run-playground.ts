import { once } from "node:events";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { scratchCli } from "../support/run-cli.ts";

/** The built command, on a free port. */
export async function runPlayground({ cli = scratchCli(), command = "playground", env = {} } = {}) {
  const child = cli.start([command], { PORT: "0", ...env });
  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  const stop = () => {
    child.kill("SIGINT");
    return ended;
  };
  onTestFinished(async () => void (await stop()));
  const failed = ended.then(({ stderr }) => Promise.reject(new Error(stderr)));
  const [line] = await Promise.race([once(child.stdout, "data"), failed]);
  return { cli, url: String(line).match(/http\S+/)[0], stop };
}
