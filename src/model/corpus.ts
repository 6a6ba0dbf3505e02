import { type BaseModel, readerFor } from "./base-model.ts";
import type { FeatureReader } from "./feature-reader.ts";
import { HashIndex, UNKNOWN } from "./hash-index.ts";
import type { Example } from "./labels.ts";
import { normalise } from "./normalise.ts";
import type { Recipe } from "./recipes.ts";

export interface TrainingExample<C extends string> extends Example<C> {
  /** Who wrote it, such as an employer. Without one, each distinct sentence is its own source. */
  source?: string;
}

/** Training sentences, counted. */
export interface Corpus<C extends string> {
  /** Plain Naive Bayes: the counts, with nothing fitted yet. */
  base: BaseModel<C>;
  sentences: CountedSentence[];
}

export interface CountedSentence {
  column: number;
  scale: number;
  /** For each of its features, where that feature's row starts in the table of counts. */
  rows: number[];
}

/** Counts the features that at least `leastSources` sources share. */
export function countFeatures<C extends string>(
  examples: TrainingExample<C>[],
  classes: readonly C[],
  recipe: Recipe,
  leastSources = 1,
): Corpus<C> {
  const reader = readerFor(recipe);
  const { index, features } = findVocabulary(examples, reader, leastSources);
  const counts = new Int32Array(features.length * classes.length);
  const classSizes = classes.map(() => 0);
  const sentences = examples.map(({ text, label }): CountedSentence => {
    reader.read(text);
    const column = classes.indexOf(label);
    const rows: number[] = [];
    for (let feature = 0; feature < reader.size; feature++) {
      const row = index.rowOf(reader.hashes[feature]);
      if (row !== UNKNOWN) rows.push((row - 1) * classes.length);
    }
    for (const row of rows) counts[row + column]++;
    classSizes[column]++;
    return { column, scale: reader.scale, rows };
  });
  const settings = { classes, recipe, classSizes, alpha: 1, bayesWeight: 1, temperature: 1, unsureBelow: 0 };
  return { base: { settings, features, counts, offsets: new Int32Array(counts.length) }, sentences };
}

function findVocabulary(
  examples: TrainingExample<string>[],
  reader: FeatureReader,
  leastSources: number,
): { index: HashIndex; features: string[] } {
  const seen = new HashIndex();
  const sourcesByRow: string[][] = [[]];
  const index = new HashIndex();
  const features: string[] = [];
  for (const { text, source = normalise(text) } of examples) {
    reader.read(text);
    for (let feature = 0; feature < reader.size; feature++) {
      const row = seen.add(reader.hashes[feature]);
      sourcesByRow[row] ??= [];
      const sources = sourcesByRow[row];
      if (sources.length === leastSources || sources.includes(source)) continue;
      sources.push(source);
      if (sources.length < leastSources) continue;
      index.add(reader.hashes[feature]);
      features.push(reader.name(feature));
    }
  }
  return { index, features };
}
