import { setTimeout as sleep } from "node:timers/promises";

/** False if the time ran out first. */
export async function waitUntil(isDone: () => boolean, limitMs: number): Promise<boolean> {
  const deadline = Date.now() + limitMs;
  while (!isDone()) {
    if (Date.now() >= deadline) return false;
    await sleep(10);
  }
  return true;
}
