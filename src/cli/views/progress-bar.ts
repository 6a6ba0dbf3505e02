import { Presets, SingleBar } from "cli-progress";

/** Draws a bar on standard error while `work` runs. A log file gets a line for each quarter. */
export async function withProgressBar<Result>(
  title: string,
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  const steps = process.stderr.isTTY ? 100 : 4;
  const format = `${title} {bar} {percentage}%`;
  const options = { format, barsize: 30, linewrap: true, noTTYOutput: true, notTTYSchedule: 60_000 };
  const bar = new SingleBar({ ...options, synchronousUpdate: false }, Presets.shades_classic);
  let shown = 0;
  try {
    const result = await work((done) => {
      // The last step waits for the result to be saved, and the first for progress, so that a refusal comes alone.
      const step = Math.min(Math.floor(done * steps), steps - 1);
      if (step <= shown) return;
      if (shown === 0) bar.start(steps, step);
      else {
        bar.update(step);
        bar.render(); // The work holds the thread, so the bar's own timer never fires.
      }
      shown = step;
    });
    bar.update(steps);
    return result;
  } finally {
    bar.stop();
  }
}
