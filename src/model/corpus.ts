import { readerFor } from "./base-model.ts";
import { HashIndex } from "./hash-index.ts";
import type { Example } from "./labels.ts";
import type { Recipe } from "./train.ts";

export interface TrainingExample<C extends string> extends Example<C> {
  /** Who wrote it, such as an employer. A tuned model keeps only features that three sources share. */
  source?: string;
}

/** Training sentences as rows of a table of counts. */
export interface Corpus {
  features: string[];
  counts: Int32Array;
  /** Training sentences in each class. */
  sentences: number[];
  examples: { column: number; features: Int32Array }[];
}

const LEAST_SOURCES = { tuned: 3, classic: 1 };

export function countFeatures<C extends string>(
  examples: TrainingExample<C>[],
  classes: readonly C[],
  recipe: Recipe,
): Corpus {
  const reader = readerFor(recipe);
  const [seen, kept] = [new HashIndex(), new HashIndex()];
  const features: string[] = [];
  const sourcesByRow: (string | number)[][] = [];
  examples.forEach(({ text, source }, position) => {
    reader.read(text);
    for (let feature = 0; feature < reader.size; feature++) {
      const row = seen.add(reader.hashes[feature]) - 1;
      sourcesByRow[row] ??= [];
      const sources = sourcesByRow[row];
      if (sources.length === LEAST_SOURCES[recipe] || sources.includes(source ?? position)) continue;
      if (sources.push(source ?? position) < LEAST_SOURCES[recipe]) continue;
      kept.add(reader.hashes[feature]);
      features.push(reader.name(feature));
    }
  });
  const corpus: Corpus = {
    features,
    counts: new Int32Array(features.length * classes.length),
    sentences: classes.map(() => 0),
    examples: [],
  };
  for (const { text, label } of examples) {
    reader.read(text);
    const column = classes.indexOf(label);
    const rows: number[] = [];
    for (let feature = 0; feature < reader.size; feature++) {
      const row = kept.rowOf(reader.hashes[feature]) - 1;
      if (row < 0) continue;
      rows.push(row);
      corpus.counts[row * classes.length + column]++;
    }
    corpus.sentences[column]++;
    corpus.examples.push({ column, features: new Int32Array(rows) });
  }
  return corpus;
}
