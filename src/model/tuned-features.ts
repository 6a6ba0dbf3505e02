import type { FeatureReader } from "./feature-reader.ts";
import * as hashing from "./hash.ts";
import { ENDING, MAX_TOKENS, SHAPE, START, STEM, stemOf, Tokens, WORD } from "./tokens.ts";

// As in tokens.ts, an import would be looked up at every feature.
const { addWord, hashOf } = hashing;

/** The start mark is a feature of every sentence, so its counts are the number of sentences. */
export const EVERY_SENTENCE = START;

/** A feature is a mark followed by `span` neighbouring tokens in one form, such as "<stem> certi" or "years of". */
interface Kind {
  /** Its place in KINDS, times MAX_TOKENS. */
  origin: number;
  mark: string;
  markHash: number;
  form: number;
  span: number;
}

const KINDS: Kind[] = [];

function kind(mark: string, form: number, span: number): Kind {
  KINDS.push({ origin: KINDS.length * MAX_TOKENS, mark, markHash: mark === "" ? 0 : hashOf(mark), form, span });
  return KINDS[KINDS.length - 1];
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
/** By the number of tokens, in steps of half a doubling. */
const LENGTHS = Array.from({ length: MAX_TOKENS + 1 }, (_, size) =>
  kind(`<length> ${Math.floor(2 * Math.log2(size + 1))}`, WORD, 0),
);

const LESSON_KINDS = [ANY_WORD, ANY_STEM, PAIR, OPENING];
const TOKEN_BITS = Math.log2(MAX_TOKENS) | 0;
const EARLY_TOKENS = 4;
const MAX_FEATURES = 4 * MAX_TOKENS;
const TYPICAL_FEATURES = 50;

// The sentence in hand, shared for the same reason as its tokens are.
const tokens = new Tokens();
const { words, stems } = tokens;
const hashes = new Int32Array(MAX_FEATURES);
/** Each feature's kind and first token, in one number. */
const origins = new Int32Array(MAX_FEATURES);

/** The stems in a lesson feature's name, by which features that overlap are recognised. */
export function stemsOf(name: string): string[] {
  return name.replace(`${ANY_STEM.mark} `, "").split(" ").map(stemOf);
}

/** Words, stems and pairs, and how the sentence opens and closes. Stop words, numbers and punctuation all count. */
export class TunedFeatures implements FeatureReader {
  size = 0;
  readonly hashes = hashes;

  /** A sentence four times as long is only twice as convincing. */
  get scale(): number {
    return Math.sqrt(TYPICAL_FEATURES / this.size);
  }

  read(text: string): void {
    tokens.read(text);
    const last = tokens.size - 2;
    this.addEveryToken(last);
    this.add(LENGTHS[tokens.size], 0);
    if (last < 1) return;
    this.add(OPENING, 0);
    this.add(FIRST_WORD, 1);
    this.add(FIRST_ENDING, 1);
    if (last < 2) return;
    this.add(OPENING_SHAPE, 1);
    this.add(CLOSING_SHAPE, last - 2);
  }

  name(feature: number): string {
    const { mark, form } = this.kindOf(feature);
    const parts = this.tokensOf(feature).map((token) => tokens.spell(form, token));
    return (mark === "" ? parts : [mark, ...parts]).join(" ");
  }

  phrase(feature: number): string {
    const kept = this.tokensOf(feature).filter((token) => tokens.isWord(token));
    if (kept.length === 0 || this.kindOf(feature).form === SHAPE) return "";
    return tokens.written(kept[0], kept[kept.length - 1]);
  }

  isWord(feature: number): boolean {
    return this.kindOf(feature) === ANY_WORD && tokens.isWord(this.firstTokenOf(feature));
  }

  canMeet(): boolean {
    return true;
  }

  /** Lessons count words and phrases only: a team's rules are not about punctuation or length. */
  isTaught(feature: number): boolean {
    if (!LESSON_KINDS.includes(this.kindOf(feature))) return false;
    return !this.tokensOf(feature).some((token) => tokens.isSign(token));
  }

  private kindOf(feature: number): Kind {
    return KINDS[origins[feature] >> TOKEN_BITS];
  }

  private firstTokenOf(feature: number): number {
    return origins[feature] & (MAX_TOKENS - 1);
  }

  private tokensOf(feature: number): number[] {
    const spanned: number[] = [];
    for (let step = 0; step < this.kindOf(feature).span; step++) spanned.push(this.firstTokenOf(feature) + step);
    return spanned;
  }

  /** Nine in ten features come from here, so it uses the tokens' hashes directly. */
  private addEveryToken(last: number): void {
    let size = 0;
    for (let token = 0; token <= last; token++) {
      this.set(size++, ANY_WORD, token, words[token]);
      if (stems[token] !== words[token]) this.set(size++, ANY_STEM, token, addWord(ANY_STEM.markHash, stems[token]));
      this.set(size++, PAIR, token, addWord(stems[token], stems[token + 1]));
    }
    for (let token = 1; token <= Math.min(last, EARLY_TOKENS); token++) {
      this.set(size++, EARLY_STEM, token, addWord(EARLY_STEM.markHash, stems[token]));
    }
    this.size = size;
  }

  private add(kind: Kind, firstToken: number): void {
    let hash = kind.markHash;
    for (let step = 0; step < kind.span; step++) hash = addWord(hash, tokens.hash(kind.form, firstToken + step));
    this.set(this.size++, kind, firstToken, hash);
  }

  private set(feature: number, kind: Kind, firstToken: number, hash: number): void {
    hashes[feature] = hash;
    origins[feature] = kind.origin + firstToken;
  }
}
