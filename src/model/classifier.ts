import { type BaseModel, OFFSET_UNIT, readerFor } from "./base-model.ts";
import { EVERY_SENTENCE, type FeatureReader } from "./features.ts";
import { hashOf } from "./hash.ts";
import { HashIndex, UNKNOWN } from "./hash-index.ts";
import { VOTE_LABELS, type VoteLabel } from "./labels.ts";
import { indexOfLargest, NaiveBayes, softmax } from "./naive-bayes.ts";
import type { TeamCounts } from "./team-counts.ts";

export interface Prediction<C extends string> {
  label: C;
  confidence: number;
  runnerUp: C;
  unsure: boolean;
  /** In the order of the model's classes. */
  probabilities: readonly number[];
}

export interface Leaning<C extends string> {
  phrase: string;
  label: C;
  lessons: number;
}

export interface Team<C extends string> {
  counts: TeamCounts;
  classOf(label: VoteLabel): C | undefined;
}

export class Classifier<C extends string> {
  private readonly reader: FeatureReader;
  private readonly index: HashIndex;
  private readonly weights: Float64Array;
  private readonly priors: number[];
  private readonly columns: number[];

  constructor(
    private readonly base: BaseModel<C>,
    private readonly team?: Team<C>,
  ) {
    const { classes, recipe, sentences, alpha, bayesWeight, temperature } = base.settings;
    const width = classes.length;
    const bayes = new NaiveBayes(base.counts, sentences, alpha);
    this.reader = readerFor(recipe);
    this.index = new HashIndex(base.features.length);
    this.weights = new Float64Array((base.features.length + 1) * width);
    this.priors = classes.map((_, column) => (bayesWeight * bayes.logPrior(column)) / temperature);
    this.columns = VOTE_LABELS.map((label) => classes.indexOf(team?.classOf(label) as C));
    if (recipe === "classic") this.weights.set(classes.map((_, column) => bayes.logLikelihood(0, column)));
    base.features.forEach((name, feature) => {
      const row = this.index.add(hashOf(name));
      for (let column = 0; column < width; column++) {
        const cell = feature * width + column;
        this.weights[row * width + column] =
          (bayesWeight * bayes.logLikelihood(base.counts[cell], column) + base.offsets[cell] * OFFSET_UNIT) /
          temperature;
      }
    });
  }

  predict(text: string, evidence?: ArrayLike<number>): Prediction<C> {
    const { classes, unsureBelow } = this.base.settings;
    const scores = this.priors.map((prior, column) => prior + (evidence?.[column] ?? 0));
    this.reader.read(text);
    for (let feature = 0; feature < this.reader.size; feature++) this.addFeature(feature, scores);
    const probabilities = softmax(scores);
    const best = indexOfLargest(probabilities);
    const confidence = probabilities[best];
    const runnerUp = classes[indexOfLargest(probabilities, best)];
    return { label: classes[best], confidence, runnerUp, unsure: confidence < unsureBelow, probabilities };
  }

  reasons(text: string, label: C): string[] {
    const column = this.base.settings.classes.indexOf(label);
    const support = new Map<string, number>();
    this.reader.read(text);
    for (let feature = 0; feature < this.reader.size; feature++) {
      const scores = this.priors.map(() => 0);
      this.addFeature(feature, scores);
      const phrase = this.reader.phrase(feature);
      const lead = scores[column] - scores.reduce((sum, score) => sum + score) / scores.length;
      if (phrase) support.set(phrase, (support.get(phrase) ?? 0) + lead);
    }
    return [...support]
      .filter(([, lead]) => lead > 0)
      .sort((a, b) => b[1] - a[1])
      .slice(0, 4)
      .map(([phrase]) => phrase);
  }

  leanings(texts: Iterable<string>): Leaning<C>[] {
    const found = new Map<string, Leaning<C>>();
    for (const text of texts) {
      this.reader.read(text);
      for (let feature = 0; feature < this.reader.size; feature++) {
        const phrase = this.reader.phrase(feature).toLowerCase();
        const { column, lessons, pull } = this.pull(this.reader.hashes[feature]);
        if (phrase && pull > 1) found.set(phrase, { phrase, label: this.base.settings.classes[column], lessons });
      }
    }
    return [...found.values()].sort((a, b) => b.lessons - a.lessons);
  }

  private addFeature(feature: number, scores: number[]): void {
    const hash = this.reader.hashes[feature];
    const first = this.index.rowOf(hash) * scores.length;
    for (let column = 0; column < scores.length; column++) scores[column] += this.weights[first + column];
    if (!this.team?.counts.index.size) return;
    const { column, pull } = this.pull(hash);
    scores[column] += pull;
  }

  private pull(hash: number): { column: number; lessons: number; pull: number } {
    const taught = this.taught(hash);
    const column = indexOfLargest(taught);
    const lessons = taught[column];
    if (lessons < 2) return { column, lessons, pull: 0 };
    const row = this.index.rowOf(hash);
    const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);
    const seen = row === UNKNOWN ? 1 : sum(this.base.counts.subarray((row - 1) * taught.length, row * taught.length));
    const expected = (this.taught(hashOf(EVERY_SENTENCE))[column] * seen) / (sum(this.base.settings.sentences) + 1);
    const surprise = lessons > expected ? lessons * Math.log(lessons / expected) - lessons + expected : 0;
    return { column, lessons, pull: lessons > 0.8 * sum(taught) ? Math.min(4, Math.max(0, surprise - 8) / 3) : 0 };
  }

  private taught(hash: number): number[] {
    const taught = this.priors.map(() => 0);
    const counts = this.team?.counts;
    this.columns.forEach((column, label) => {
      if (counts && column >= 0) taught[column] += counts.cells[counts.index.rowOf(hash) * VOTE_LABELS.length + label];
    });
    return taught;
  }
}
