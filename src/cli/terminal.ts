/** Controls can move the cursor or retitle the window, and bidirectional overrides can reorder a line. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** Users' text as it may be shown within one line. */
export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " "));
}

/** Notes go to standard error, so that standard output holds only the result. */
export function note(message: string): void {
  process.stderr.write(`${oneLine(message)}\n`);
}
