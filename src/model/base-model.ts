import { ClassicFeatures } from "./classic-features.ts";
import type { FeatureReader } from "./feature-reader.ts";
import type { Recipe } from "./recipes.ts";
import { TunedFeatures } from "./tuned-features.ts";

/** Raise this when a sentence's features change: stored counts are then rebuilt. */
export const FEATURE_VERSION = 3;

/** Offsets are stored as whole numbers of this unit, so that a reloaded model is exactly the same. */
export const OFFSET_UNIT = 1 / 256;

export interface BaseSettings<C extends string> {
  classes: readonly C[];
  recipe: Recipe;
  /** Training sentences in each class. */
  classSizes: number[];
  alpha: number;
  /** How much the Naive Bayes log-likelihood counts beside the offsets. */
  bayesWeight: number;
  /** Scores are divided by this, so that confidence matches accuracy. */
  temperature: number;
  unsureBelow: number;
}

/** What training builds, as plain data. `counts` and `offsets` have a row for each feature and a column for each class. */
export interface BaseModel<C extends string> {
  settings: BaseSettings<C>;
  features: string[];
  counts: Int32Array;
  offsets: Int32Array;
}

export function readerFor(recipe: Recipe): FeatureReader {
  return recipe === "classic" ? new ClassicFeatures() : new TunedFeatures();
}
