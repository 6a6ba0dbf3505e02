import { DIGIT, LOWER, lowerCaseAt, NON_ASCII, SPACE, SUFFIX, typeAt, UPPER } from "./characters.ts";
import { addCharacter, EMPTY_HASH, hashOf } from "./hash.ts";

/** A sentence is judged by its first tokens, marks included, which bounds the memory that one can take. */
export const MAX_TOKENS = 256;
export const START = "^";
const END = "|";

// The forms of a token. "Designing" is the word "designing", with the stem "desig", the ending "ing" and the shape
// "Aa". Every number has the stem and shape "0".
export const WORD = 0;
export const STEM = 1;
export const ENDING = 2;
export const SHAPE = 3;
const STEM_LENGTH = 5;
const ENDING_LENGTH = 3;
const SHAPES = ["0", "a", "Aa", "AA"];

const [START_HASH, END_HASH] = [START, END].map(hashOf);
const SHAPE_HASHES = Int32Array.from(SHAPES, hashOf);
const DOT = ".".charCodeAt(0);
const DOT_NET = /\.net\b/iy;

/** The words, numbers and signs of a sentence, between a start and an end mark. Reused from sentence to sentence. */
export class Tokens {
  size = 0;
  private text = "";
  private readonly starts = new Int32Array(MAX_TOKENS);
  private readonly ends = new Int32Array(MAX_TOKENS);
  /** The type of each token's first character, or SPACE for a mark. */
  private readonly types = new Uint8Array(MAX_TOKENS);
  private readonly words = new Int32Array(MAX_TOKENS);
  private readonly stems = new Int32Array(MAX_TOKENS);

  read(sentence: string): void {
    const text = NON_ASCII.test(sentence) ? sentence.normalize("NFKC") : sentence;
    this.text = text;
    this.size = 0;
    this.addMark(START_HASH);
    let at = 0;
    while (at < text.length && this.size < MAX_TOKENS - 1) {
      const type = typeAt(text, at);
      at = type === SPACE ? at + 1 : this.addToken(at, startsDotNet(text, at) ? UPPER : type);
    }
    this.addMark(END_HASH);
  }

  /** The `hashOf` what `spell` returns. */
  hash(form: number, token: number): number {
    if (form === STEM) return this.stems[token];
    if (form === WORD || !this.isWord(token)) return this.words[token];
    if (form === SHAPE) return SHAPE_HASHES[this.shape(token)];
    return this.hashLetters(
      EMPTY_HASH,
      Math.max(this.starts[token], this.ends[token] - ENDING_LENGTH),
      this.ends[token],
    );
  }

  spell(form: number, token: number): string {
    if (this.types[token] === SPACE) return token === 0 ? START : END;
    let word = "";
    for (let at = this.starts[token]; at < this.ends[token]; at++)
      word += String.fromCharCode(lowerCaseAt(this.text, at));
    if (form === WORD || !this.isWord(token)) return word;
    if (form === ENDING) return word.slice(-ENDING_LENGTH);
    return form === SHAPE ? SHAPES[this.shape(token)] : stemOf(word);
  }

  /** Whether the token is a word or a number, and not a sign or a mark. */
  isWord(token: number): boolean {
    return this.types[token] >= DIGIT;
  }

  isSign(token: number): boolean {
    return this.types[token] !== SPACE && !this.isWord(token);
  }

  /** These tokens as the sentence has them. */
  written(first: number, last: number): string {
    return this.text.slice(this.starts[first], this.ends[last]).replace(/\s+/g, " ");
  }

  private shape(token: number): number {
    const inCapitals = this.types[token] === UPPER && typeAt(this.text, this.starts[token] + 1) === UPPER;
    return this.types[token] - DIGIT + Number(inCapitals);
  }

  private addToken(start: number, type: number): number {
    const end = endOfToken(this.text, start, type);
    const endOfStem = Math.min(end, start + STEM_LENGTH);
    const stem = this.hashLetters(EMPTY_HASH, start, endOfStem);
    const token = this.size++;
    this.starts[token] = start;
    this.ends[token] = end;
    this.types[token] = type;
    this.words[token] = this.hashLetters(stem, endOfStem, end);
    this.stems[token] = type === DIGIT ? SHAPE_HASHES[0] : stem;
    return end;
  }

  private addMark(hash: number): void {
    const token = this.size++;
    this.types[token] = SPACE;
    this.words[token] = hash;
    this.stems[token] = hash;
  }

  private hashLetters(hashSoFar: number, start: number, end: number): number {
    let hash = hashSoFar;
    for (let at = start; at < end; at++) hash = addCharacter(hash, lowerCaseAt(this.text, at));
    return hash;
  }
}

export function stemOf(word: string): string {
  return typeAt(word, 0) === DIGIT ? SHAPES[0] : word.slice(0, STEM_LENGTH);
}

function startsDotNet(text: string, at: number): boolean {
  if (text.charCodeAt(at) !== DOT) return false;
  DOT_NET.lastIndex = at;
  return DOT_NET.test(text);
}

function endOfToken(text: string, start: number, type: number): number {
  if (type < DIGIT) return start + 1;
  if (type === DIGIT) return skip(text, skip(text, start, DIGIT), SUFFIX);
  let end = skip(text, start + 1, UPPER);
  // A heading in capitals that is glued to its sentence: "WE OFFERFlexible hours".
  if (end - start > 3 && typeAt(text, end) === LOWER && typeAt(text, end + 1) === LOWER) return end - 1;
  while (typeAt(text, end) >= LOWER) end++;
  return end - start === 1 ? skip(text, end, SUFFIX) : end;
}

function skip(text: string, start: number, type: number): number {
  let end = start;
  while (typeAt(text, end) === type) end++;
  return end;
}
