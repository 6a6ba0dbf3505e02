import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import envPaths from "env-paths";
import { fileFailure } from "./file-failure.ts";

export const ENV_FILE = ".env";

/** Adds the settings in the current folder's `.env` to those that the environment does not have. */
export function loadEnvFile(): void {
  try {
    // Python's virtual environments are often folders of this name.
    if (!statSync(ENV_FILE, { throwIfNoEntry: false })?.isFile()) return;
    // `process.loadEnvFile` would take Notepad's byte-order mark for part of the first name.
    const settings = parseEnv(new TextDecoder().decode(readFileSync(ENV_FILE)));
    for (const [name, value] of Object.entries(settings)) process.env[name] ??= value;
  } catch (error) {
    throw fileFailure(error, "read", ENV_FILE);
  }
}

/** The system's place for this user's application data. */
export function dataFolder(): string {
  return envPaths("jobsift", { suffix: "" }).data;
}

export function databasePath(): string {
  const chosen = process.env.JOBSIFT_DB;
  // No shell expands the tilde of a path in `.env`.
  return chosen ? resolve(chosen.replace(/^~(?=[/\\])/, homedir)) : join(dataFolder(), "jobsift.db");
}
