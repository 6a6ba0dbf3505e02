import type { FeatureReader } from "./feature-reader.ts";
import { addWord, hashOf } from "./hash.ts";
import { ENDING, MAX_TOKENS, SHAPE, START, STEM, stemOf, Tokens, WORD } from "./tokens.ts";

/** The start mark is a feature of every sentence, so its counts are the number of sentences. */
export const EVERY_SENTENCE = START;

/** A feature is a mark followed by `span` neighbouring tokens in one form, such as "<stem> certi" or "years of". */
interface Kind {
  mark: string;
  markHash: number;
  form: number;
  span: number;
}

function kind(mark: string, form: number, span: number): Kind {
  return { mark, markHash: mark === "" ? 0 : hashOf(mark), form, span };
}

const ANY_WORD = kind("", WORD, 1);
const ANY_STEM = kind("<stem>", STEM, 1);
const PAIR = kind("", STEM, 2);
const OPENING = kind("", STEM, 3);
const EARLY_STEM = kind("<early>", STEM, 1);
const FIRST_WORD = kind("<first>", WORD, 1);
const FIRST_ENDING = kind("<ending>", ENDING, 1);
const OPENING_SHAPE = kind("<opens>", SHAPE, 3);
const CLOSING_SHAPE = kind("<closes>", SHAPE, 3);
const LENGTHS = Array.from({ length: MAX_TOKENS + 1 }, (_, size) =>
  kind(`<length> ${Math.floor(2 * Math.log2(size + 1))}`, WORD, 0),
);

const LESSON_KINDS = [ANY_WORD, ANY_STEM, PAIR, OPENING];
const EARLY_TOKENS = 4;
const MAX_FEATURES = 4 * MAX_TOKENS;
const TYPICAL_FEATURES = 50;

/** The stems in a lesson feature's name, by which features that overlap are recognised. */
export function stemsOf(name: string): string[] {
  return name.replace(`${ANY_STEM.mark} `, "").split(" ").map(stemOf);
}

export class TunedFeatures implements FeatureReader {
  size = 0;
  readonly hashes = new Int32Array(MAX_FEATURES);
  private readonly kinds: Kind[] = new Array(MAX_FEATURES).fill(ANY_WORD);
  private readonly positions = new Int32Array(MAX_FEATURES);
  private readonly tokens = new Tokens();

  /** A sentence four times as long is only twice as convincing. */
  get scale(): number {
    return Math.sqrt(TYPICAL_FEATURES / this.size);
  }

  read(text: string): void {
    const { tokens } = this;
    tokens.read(text);
    this.size = 0;
    const last = tokens.size - 2;
    for (let token = 0; token <= last; token++) {
      this.add(ANY_WORD, token);
      if (tokens.hash(STEM, token) !== tokens.hash(WORD, token)) this.add(ANY_STEM, token);
      this.add(PAIR, token);
    }
    this.add(LENGTHS[tokens.size], 0);
    if (last < 1) return;
    this.add(OPENING, 0);
    this.add(FIRST_WORD, 1);
    this.add(FIRST_ENDING, 1);
    for (let token = 1; token <= Math.min(last, EARLY_TOKENS); token++) this.add(EARLY_STEM, token);
    if (last < 2) return;
    this.add(OPENING_SHAPE, 1);
    this.add(CLOSING_SHAPE, last - 2);
  }

  name(feature: number): string {
    const { mark, form, span } = this.kinds[feature];
    let name = mark;
    for (let step = 0; step < span; step++) {
      name += (name === "" ? "" : " ") + this.tokens.spell(form, this.positions[feature] + step);
    }
    return name;
  }

  phrase(feature: number): string {
    const words = this.tokensOf(feature).filter((token) => this.tokens.isWord(token));
    if (words.length === 0 || this.kinds[feature].form === SHAPE) return "";
    return this.tokens.written(words[0], words[words.length - 1]);
  }

  isWord(feature: number): boolean {
    return this.kinds[feature] === ANY_WORD && this.tokens.isWord(this.positions[feature]);
  }

  canMeet(): boolean {
    return true;
  }

  /** Lessons count words and phrases only: a team's rules are not about punctuation or length. */
  isTaught(feature: number): boolean {
    return (
      LESSON_KINDS.includes(this.kinds[feature]) && !this.tokensOf(feature).some((token) => this.tokens.isSign(token))
    );
  }

  private tokensOf(feature: number): number[] {
    const tokens: number[] = [];
    for (let step = 0; step < this.kinds[feature].span; step++) tokens.push(this.positions[feature] + step);
    return tokens;
  }

  private add(kind: Kind, first: number): void {
    let hash = kind.markHash;
    for (let step = 0; step < kind.span; step++) hash = addWord(hash, this.tokens.hash(kind.form, first + step));
    const feature = this.size++;
    this.hashes[feature] = hash;
    this.kinds[feature] = kind;
    this.positions[feature] = first;
  }
}
