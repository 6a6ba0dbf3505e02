import { hashOf } from "../../src/model/hash.ts";
import type { Example } from "../../src/model/labels.ts";
import { normalise } from "../../src/model/normalise.ts";
import { splitOf } from "../../src/model/split.ts";

export interface Fold {
  training: Example[];
  /** Distinct sentences, none of them in `training`. */
  unseen: Example[];
}

const FOLDS = 5;

/** Five ways to hold out a fifth of the training and validation splits. The test split takes no part. */
export function foldsOf(examples: Example[]): Fold[] {
  const rows = examples
    .filter(({ text }) => splitOf(text) !== "test")
    .map((example) => ({ example, key: normalise(example.text) }))
    .map((row) => ({ ...row, fold: (hashOf(`${row.key} fold ${row.key}`) >>> 8) % FOLDS }));
  return Array.from({ length: FOLDS }, (_, held) => ({
    training: rows.filter(({ fold }) => fold !== held).map(({ example }) => example),
    unseen: [...new Map(rows.filter(({ fold }) => fold === held).map(({ key, example }) => [key, example])).values()],
  }));
}
