import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export interface RealPosting {
  employer: string;
  text: string;
}

/** Reads a file with one JSON posting a line, gzipped or not. */
export function readPostings<Posting = RealPosting>(path: string): Posting[] {
  const bytes = readFileSync(path);
  const lines = (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
