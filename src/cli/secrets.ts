import { createInterface } from "node:readline";
import { UserError } from "../user-error.ts";
import { note } from "./terminal.ts";

export interface Secret {
  name: string;
  /** Where the person finds it. */
  step: string;
  form: RegExp;
  /** `form` in words, to follow "which". */
  shape: string;
}

export const BOT_TOKEN: Secret = {
  name: "SLACK_BOT_TOKEN",
  step: "Under Install App, install it to your workspace, and copy the Bot User OAuth Token.",
  form: /^xoxb-[\w.-]+$/,
  shape: "starts with xoxb-",
};
export const APP_TOKEN: Secret = {
  name: "SLACK_APP_TOKEN",
  step: "Under Basic Information > App-Level Tokens, generate a token with the scope connections:write, and copy it.",
  form: /^xapp-[\w.-]+$/,
  shape: "starts with xapp-",
};
export const SIGNING_SECRET: Secret = {
  name: "SLACK_SIGNING_SECRET",
  step: "Under Basic Information > App Credentials, copy the Signing Secret.",
  form: /^(?!xoxb-|xapp-)[\w-]{8,}$/,
  shape: "is a run of letters and digits",
};

/** Asks for each in a numbered step, and returns them by name. */
export async function askForSecrets(secrets: Secret[], firstStep: number): Promise<Record<string, string>> {
  // With a terminal to read and nowhere to write, readline echoes nothing.
  const reader = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async ({ name, form, shape }: Secret): Promise<string> => {
    for (;;) {
      process.stderr.write("   Paste it here (it will not show), then press Enter: ");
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
