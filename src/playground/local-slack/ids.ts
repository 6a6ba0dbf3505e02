let lastMicrosecond = 0;

// Drawn from the clock, because a bot's database outlives the local Slack and must never meet the same id twice.
function nextMicrosecond(): number {
  lastMicrosecond = Math.max(lastMicrosecond + 1, Date.now() * 1000);
  return lastMicrosecond;
}

export function newTimestamp(): string {
  const digits = String(nextMicrosecond());
  return `${digits.slice(0, -6)}.${digits.slice(-6)}`;
}

export function newId(prefix: string): string {
  return prefix + nextMicrosecond().toString(36).toUpperCase();
}
