/** Stored times are microseconds since 1970, the precision of Slack's timestamps. */
export const MILLISECOND = 1000;
export const MINUTE = 60_000 * MILLISECOND;
export const DAY = 24 * 60 * MINUTE;

export function now(): number {
  return Date.now() * MILLISECOND;
}
