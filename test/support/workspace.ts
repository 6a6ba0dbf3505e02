import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openWorkspace } from "../../src/service/open-workspace.ts";
import { scratchFolder } from "./scratch.ts";

let starterBytes: Buffer | undefined;

/** The path of a new database with the starter model. Copying the first one made saves a second a test. */
export async function newDatabase() {
  const path = join(scratchFolder(), "jobsift.db");
  if (starterBytes) writeFileSync(path, starterBytes, { mode: 0o600 });
  else {
    (await openWorkspace(path)).close();
    starterBytes = readFileSync(path);
  }
  return path;
}

/** Opens a database, a new one unless given, until the test ends. */
export async function testWorkspace(path?: string) {
  const workspace = await openWorkspace(path ?? (await newDatabase()));
  onTestFinished(() => workspace.close());
  return workspace;
}

/** All that the votes have led to, in a form that can be compared. */
export function learntState({ db }) {
  const rows = (query) => db.$client.prepare(query).all();
  return {
    votes: rows("SELECT person, text, label FROM votes WHERE standing ORDER BY person, key"),
    verdicts: rows("SELECT key, label, agreeing, voters, taught FROM verdicts ORDER BY key"),
    counts: rows("SELECT * FROM team_counts ORDER BY feature, label"),
  };
}

export const NOTHING_LEARNT = { votes: [], verdicts: [], counts: [] };
