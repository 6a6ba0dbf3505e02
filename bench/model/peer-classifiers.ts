import { createRequire } from "node:module";
import type { Example } from "../../src/model/labels.ts";

// The peers have no type declarations.
const require = createRequire(import.meta.url);

export type LabelAll = (texts: string[]) => string[] | Promise<string[]>;

/** The Naive Bayes packages on npm, each set up as its README says and trained on these examples. */
export async function trainPeers(examples: Example[]): Promise<Record<string, LabelAll>> {
  const bayes = require("bayes")();
  for (const { text, label } of examples) await bayes.learn(text, label);

  const { string, tokens } = require("wink-nlp-utils");
  const wink = require("wink-naive-bayes-text-classifier")();
  wink.definePrepTasks([string.lowerCase, string.tokenize0, tokens.removeWords, tokens.stem]);
  wink.defineConfig({ considerOnlyPresence: true, smoothingFactor: 0.5 });
  for (const { text, label } of examples) wink.learn(text, label);
  wink.consolidate();

  return {
    bayes: async (texts) => {
      const labels: string[] = [];
      for (const text of texts) labels.push(await bayes.categorize(text));
      return labels;
    },
    "wink-naive-bayes-text-classifier": (texts) => texts.map((text) => wink.predict(text)),
  };
}
