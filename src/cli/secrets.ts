import { existsSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { UserError } from "../user-error.ts";
import { fileFailure } from "./file-failure.ts";
import { ENV_FILE } from "./settings.ts";
import { note } from "./terminal.ts";

export interface Secret {
  name: string;
  /** Where the person finds it. */
  step: string;
  form: RegExp;
  shape: string;
}

export async function askForSecrets(secrets: Secret[], firstStep: number): Promise<Record<string, string>> {
  // With a terminal to read and nowhere to write, readline echoes nothing.
  const reader = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async ({ name, form, shape }: Secret): Promise<string> => {
    for (;;) {
      process.stderr.write(`   Paste it here (it will not show), then press Enter: `);
      const { value, done } = await lines.next();
      process.stderr.write("\n");
      if (done) throw new UserError(`No ${name} was given, so nothing was saved: run \`jobsift setup\` again.`);
      if (form.test(value.trim())) return value.trim();
      note(`That is not a ${name}, which ${shape}.`);
    }
  };
  try {
    const answers: Record<string, string> = {};
    for (const [at, secret] of secrets.entries()) {
      note(`${firstStep + at}. ${secret.step}`);
      answers[secret.name] = await ask(secret);
    }
    return answers;
  } finally {
    reader.close();
  }
}

/** Sets or, where undefined, removes these settings in `.env`, and keeps its other lines. */
export function saveSettings(settings: Record<string, string | undefined>): void {
  try {
    const path = existsSync(ENV_FILE) ? realpathSync(ENV_FILE) : ENV_FILE;
    const earlier = existsSync(path) ? readFileSync(path, "utf8").trim().split(/\r?\n/) : [];
    const kept = earlier.filter(
      (line) => !Object.hasOwn(settings, /^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1] ?? ""),
    );
    const added = Object.entries(settings).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
    const draft = `${path}.${process.pid}.partial`;
    writeFileSync(draft, `${[...kept, ...added].join("\n")}\n`, { mode: 0o600 });
    renameSync(draft, path);
  } catch (error) {
    throw fileFailure(error, "write", ENV_FILE);
  }
}
