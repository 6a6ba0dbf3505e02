import { addWord, hashOf } from "./hash.ts";
import { MAX_TOKENS, START, Tokens } from "./tokens.ts";

/** A sentence as a recipe sees it. One reader is reused from sentence to sentence. */
export interface FeatureReader {
  readonly size: number;
  readonly hashes: ArrayLike<number>;
  read(text: string): void;
  /** The name under which a feature is stored: its `hashOf` is the feature's hash. */
  name(feature: number): string;
  /** The part of the sentence behind a feature, or "" if it describes the sentence as a whole. */
  phrase(feature: number): string;
}

/** The feature that every sentence has. Its counts are the classes' totals, and its offsets their intercepts. */
export const EVERY_SENTENCE = START;

const [WORD, STEM, PAIR, OPENING, LENGTH] = [0, 1, 2, 3, 4];
const [STEM_MARK, LENGTH_MARK] = ["<stem>", "<length>"];
const STEM_HASH = hashOf(STEM_MARK);
const lengthName = (tokens: number): string => `${LENGTH_MARK} ${Math.floor(2 * Math.log2(tokens + 1))}`;
const LENGTH_HASHES = Int32Array.from({ length: MAX_TOKENS + 3 }, (_, tokens) => hashOf(lengthName(tokens)));
const CAPACITY = 4 * MAX_TOKENS;

export class TunedFeatures implements FeatureReader {
  size = 0;
  readonly hashes = new Int32Array(CAPACITY);
  private readonly kinds = new Uint8Array(CAPACITY);
  private readonly positions = new Int32Array(CAPACITY);
  private readonly tokens = new Tokens();

  read(text: string): void {
    const { words, stems, size } = this.tokens.read(text);
    this.size = 0;
    for (let at = 0; at < size - 1; at++) {
      this.add(WORD, at, words[at]);
      if (stems[at] !== words[at]) this.add(STEM, at, addWord(STEM_HASH, stems[at]));
      this.add(PAIR, at, addWord(words[at], words[at + 1]));
    }
    if (size > 3) this.add(OPENING, 0, addWord(addWord(words[0], words[1]), words[2]));
    this.add(LENGTH, 0, LENGTH_HASHES[size]);
  }

  name(feature: number): string {
    const { tokens } = this;
    const at = this.positions[feature];
    if (this.kinds[feature] === STEM) return `${STEM_MARK} ${tokens.stem(at)}`;
    if (this.kinds[feature] === LENGTH) return lengthName(tokens.size);
    return this.covered(feature)
      .map((index) => tokens.word(index))
      .join(" ");
  }

  phrase(feature: number): string {
    const { tokens } = this;
    const words = this.covered(feature).filter((index) => tokens.isWord(index));
    return words.length === 0
      ? ""
      : tokens.text.slice(tokens.starts[words[0]], tokens.ends[words[words.length - 1]]).replace(/\s+/g, " ");
  }

  private covered(feature: number): number[] {
    return Array.from({ length: [1, 1, 2, 3, 0][this.kinds[feature]] }, (_, step) => this.positions[feature] + step);
  }

  private add(kind: number, position: number, hash: number): void {
    this.kinds[this.size] = kind;
    this.positions[this.size] = position;
    this.hashes[this.size++] = hash;
  }
}
