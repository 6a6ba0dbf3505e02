import { homedir } from "node:os";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { UserError } from "../user-error.ts";

/** A blank setting counts as not set. */
export function setting(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

export function portSetting(name: string, byDefault: number): number {
  const port = setting(name) ?? String(byDefault);
  if (/^\d+$/.test(port) && Number(port) < 65_536) return Number(port);
  throw new UserError(`${name} is "${port}", which is not a port: set it to a number up to 65535.`);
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
