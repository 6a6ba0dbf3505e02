/** A sentence as a recipe sees it: features 0 to `size` - 1. They last only until any reader's next `read`. */
export interface FeatureReader {
  readonly size: number;
  readonly hashes: ArrayLike<number>;
  /** What each feature counts for, given how many the sentence has. */
  readonly scale: number;
  read(text: string): void;
  /** The name under which a feature is stored. Its `hashOf` is the feature's hash. */
  name(feature: number): string;
  /** The words behind a feature as the sentence has them, or "" if it is about punctuation or length. */
  phrase(feature: number): string;
  /** Whether the feature is one whole word. */
  isWord(feature: number): boolean;
  /** Whether a feature that a lesson counted is of a sort that this recipe reads. */
  canMeet(name: string): boolean;
}
