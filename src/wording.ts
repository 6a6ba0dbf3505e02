export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function whole(count: number): string {
  return count.toLocaleString("en");
}

/** "1 vote", "1,200 votes". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${whole(count)} ${count === 1 ? singular : plural}`;
}

/** A change in accuracy, such as "+0.3 points". */
export function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return size === "0.0" ? "no change" : `${change > 0 ? "+" : "−"}${size} points`;
}
