import { existsSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { fileFailure } from "./file-failure.ts";

export const ENV_FILE = ".env";
const ASSIGNMENT = /^\s*(?:export\s+)?(\w+)\s*=/;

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

/** Sets or, where undefined, removes these settings in `.env`, and keeps its other lines. */
export function saveSettings(settings: Record<string, string | undefined>): void {
  try {
    const path = existsSync(ENV_FILE) ? realpathSync(ENV_FILE) : ENV_FILE;
    const earlier = existsSync(path) ? readFileSync(path, "utf8").trim().split(/\r?\n/) : [];
    const kept = earlier.filter((line) => !Object.hasOwn(settings, ASSIGNMENT.exec(line)?.[1] ?? ""));
    const added = Object.entries(settings).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
    const draft = `${path}.${process.pid}.partial`;
    writeFileSync(draft, `${[...kept, ...added].join("\n")}\n`, { mode: 0o600 });
    renameSync(draft, path);
  } catch (error) {
    throw fileFailure(error, "write", ENV_FILE);
  }
}
