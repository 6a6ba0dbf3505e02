import { indexOfLargest, softmax, sum } from "./arithmetic.ts";
import { type BaseModel, type BaseSettings, readerFor } from "./base-model.ts";
import { BaseWeights } from "./base-weights.ts";
import type { FeatureReader } from "./feature-reader.ts";
import type { HouseRule } from "./house-rules.ts";
import { VOTE_LABELS } from "./labels.ts";
import { chooseReasons, type Support } from "./reasons.ts";
import { TeamCounts } from "./team-counts.ts";
import { TeamPull } from "./team-pull.ts";

export interface Prediction<C extends string> {
  label: C;
  confidence: number;
  runnerUp: C;
  /** The confidence is low, or no word of the sentence is known. */
  unsure: boolean;
  /** In the order of the model's classes. */
  probabilities: readonly number[];
}

/** A house rule, in the words of a sentence that it applies to. */
export interface Leaning<C extends string> {
  phrase: string;
  label: C;
  lessons: number;
}

/** The one scoring path: a base, and what a team has taught on top of it. */
export class Classifier<C extends string> {
  readonly settings: BaseSettings<C>;
  private readonly reader: FeatureReader;
  private readonly base: BaseWeights;
  private readonly team: TeamPull;

  /** `counts` are read live. A classifier in place of a base lends its own, which saves preparing it again. */
  constructor(base: BaseModel<C> | Classifier<C>, counts: TeamCounts = new TeamCounts()) {
    const { classes, recipe } = base.settings;
    const columns = VOTE_LABELS.map((label) => classes.indexOf(label as C));
    this.settings = base.settings;
    this.reader = readerFor(recipe);
    this.base = base instanceof Classifier ? base.base : new BaseWeights(base);
    this.team = new TeamPull(counts, columns, this.base, this.reader);
  }

  /** `evidence` is what is known apart from the words, as log-odds for each class. */
  predict(text: string, evidence?: ArrayLike<number>): Prediction<C> {
    const { classes, unsureBelow } = this.settings;
    const scores = this.base.priors.slice();
    if (evidence) for (let column = 0; column < scores.length; column++) scores[column] += evidence[column];
    this.reader.read(text);
    this.team.addTo(scores, 0, this.reader.size);
    const best = indexOfLargest(scores);
    const second = indexOfLargest(scores, best);
    const probabilities = softmax(scores);
    return {
      label: classes[best],
      confidence: probabilities[best],
      runnerUp: classes[second],
      unsure: probabilities[best] < unsureBelow || !this.knowsAWord(),
      probabilities,
    };
  }

  /** The words and phrases of the text that add most to this class's score. */
  reasons(text: string, label: C): string[] {
    const { reader } = this;
    const column = this.settings.classes.indexOf(label);
    const supports: Support[] = [];
    reader.read(text);
    for (let feature = 0; feature < reader.size; feature++) {
      if (!this.knows(feature)) continue;
      const scores = this.base.zeros();
      this.team.addTo(scores, feature, feature + 1);
      supports.push({ phrase: reader.phrase(feature), lead: scores[column] - sum(scores) / scores.length });
    }
    return chooseReasons(supports);
  }

  /** The house rules that apply to these texts, strongest first. It quotes nothing but the texts given. */
  leanings(texts: Iterable<string>): Leaning<C>[] {
    const { reader } = this;
    const phrases = new Map<HouseRule, string>();
    for (const text of texts) {
      reader.read(text);
      for (let feature = 0; feature < reader.size; feature++) {
        const rule = this.team.ruleFor(reader.hashes[feature]);
        if (rule && !phrases.has(rule)) phrases.set(rule, reader.phrase(feature).toLowerCase());
      }
    }
    return [...phrases]
      .sort(([a], [b]) => b.pull - a.pull || b.lessons - a.lessons)
      .map(([{ column, lessons }, phrase]) => ({ phrase, label: this.settings.classes[column], lessons }));
  }

  private knowsAWord(): boolean {
    for (let feature = 0; feature < this.reader.size; feature++) {
      if (this.reader.isWord(feature) && this.knows(feature)) return true;
    }
    return false;
  }

  private knows(feature: number): boolean {
    const hash = this.reader.hashes[feature];
    return this.base.timesSeen(hash) > 0 || this.team.tally(hash) > 0;
  }
}
