/** Rows are handled this many at a time: few enough that no step holds up the event loop. */
export const BATCH_ROWS = 100;

export function* inBatches<T>(rows: T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) yield rows.slice(start, start + BATCH_ROWS);
}
