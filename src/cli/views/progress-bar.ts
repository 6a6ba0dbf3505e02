import { Presets, SingleBar } from "cli-progress";

/** Draws a bar on standard error while `work` runs. A log file gets a line for each quarter. */
export async function withProgressBar<Result>(
  title: string,
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  const steps = process.stderr.isTTY ? 100 : 4;
  const format = `${title} {bar} {percentage}%`;
  const bar = new SingleBar({ format, noTTYOutput: true, linewrap: true, barsize: 30 }, Presets.shades_classic);
  let started = false;
  try {
    // The bar starts with the first progress, so that a refusal is not shown under an empty bar.
    return await work((done) => {
      if (started) bar.update(Math.floor(done * steps));
      else bar.start(steps, Math.floor(done * steps));
      started = true;
    });
  } finally {
    if (started) bar.stop();
  }
}
