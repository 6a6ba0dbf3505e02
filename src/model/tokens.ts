import * as characters from "./characters.ts";
import * as hashing from "./hash.ts";

// V8 compiles a module's own constants into the scanning loop, but would look up an import at every character.
const { DIGIT, LOWER, LOWER_CASES, SIGN, SPACE, SUFFIX, TYPES, UPPER } = characters;
const { addCharacter, EMPTY_HASH, hashOf } = hashing;

// A sentence is judged by its beginning, which bounds the time and memory that one can take.
export const MAX_TOKENS = 256;
const MAX_CHARACTERS = 4000;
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
const BLANK = " ".charCodeAt(0);
const DOT_NET = /\.net\b/iy;

// The sentence in hand, which all readers share. V8 compiles a module's own arrays into the loops, with their lengths.
/** A copy of the text, which is quicker to read. A zero follows it, so that no token runs past the end. */
const codes = new Uint16Array(MAX_CHARACTERS + 1);
const bytes = Buffer.from(codes.buffer, 0, 2 * MAX_CHARACTERS);
/** The type of each token's first character, or SPACE for a mark. */
const types = new Uint8Array(MAX_TOKENS);
const starts = new Int32Array(MAX_TOKENS);
const ends = new Int32Array(MAX_TOKENS);
/** The hashes of the two forms that every token needs. */
const words = new Int32Array(MAX_TOKENS);
const stems = new Int32Array(MAX_TOKENS);
const LAST_TOKEN = MAX_TOKENS - 1;

/** The words, numbers and signs of a sentence, between a start and an end mark. Valid until any Tokens reads again. */
export class Tokens {
  size = 0;
  readonly words = words;
  readonly stems = stems;
  private text = "";

  read(sentence: string): void {
    this.text = characters.prepare(sentence);
    const length = bytes.write(this.text, "utf16le") >> 1;
    codes[length] = 0;
    let token = 1;
    for (let at = 0; at < length && token < LAST_TOKEN; ) {
      at = TYPES[codes[at]] === SPACE ? at + 1 : this.readToken(token++, at);
      // Usually one space follows, and taking it here saves a turn of the loop.
      if (codes[at] === BLANK) at++;
    }
    this.setMark(0, START_HASH);
    this.setMark(token, END_HASH);
    this.size = token + 1;
  }

  /** The `hashOf` what `spell` returns. */
  hash(form: number, token: number): number {
    if (form === STEM) return stems[token];
    if (form === WORD || !this.isWord(token)) return words[token];
    if (form === SHAPE) return SHAPE_HASHES[this.shape(token)];
    const end = ends[token];
    let ending = EMPTY_HASH;
    for (let at = Math.max(starts[token], end - ENDING_LENGTH); at < end; at++) {
      ending = addCharacter(ending, LOWER_CASES[codes[at]]);
    }
    return ending;
  }

  spell(form: number, token: number): string {
    if (types[token] === SPACE) return token === 0 ? START : END;
    let word = "";
    for (let at = starts[token]; at < ends[token]; at++) word += String.fromCharCode(LOWER_CASES[codes[at]]);
    if (form === WORD || !this.isWord(token)) return word;
    if (form === ENDING) return word.slice(-ENDING_LENGTH);
    return form === SHAPE ? SHAPES[this.shape(token)] : stemOf(word);
  }

  /** Whether the token is a word or a number, and not a sign or a mark. */
  isWord(token: number): boolean {
    return types[token] >= DIGIT;
  }

  isSign(token: number): boolean {
    return types[token] !== SPACE && !this.isWord(token);
  }

  /** These tokens as the sentence has them. */
  written(first: number, last: number): string {
    return this.text.slice(starts[first], ends[last]).replace(/\s+/g, " ");
  }

  /** Returns where the token ends. */
  private readToken(token: number, start: number): number {
    const firstType = codes[start] === DOT && this.startsDotNet(start) ? UPPER : TYPES[codes[start]];
    let word = EMPTY_HASH;
    let stem = EMPTY_HASH;
    let end = start;
    for (let type = firstType; ; ) {
      word = addCharacter(word, LOWER_CASES[codes[end++]]);
      if (end - start <= STEM_LENGTH) stem = word;
      const next = TYPES[codes[end]];
      const continues = next === LOWER ? type >= LOWER : next > SIGN && continuesToken(start, end, type);
      if (!continues) break;
      type = next;
    }
    types[token] = firstType;
    starts[token] = start;
    ends[token] = end;
    words[token] = word;
    stems[token] = firstType === DIGIT ? SHAPE_HASHES[0] : stem;
    return end;
  }

  private shape(token: number): number {
    const inCapitals = types[token] === UPPER && TYPES[codes[starts[token] + 1]] === UPPER;
    return types[token] - DIGIT + Number(inCapitals);
  }

  private setMark(token: number, hash: number): void {
    types[token] = SPACE;
    words[token] = hash;
    stems[token] = hash;
  }

  private startsDotNet(at: number): boolean {
    DOT_NET.lastIndex = at;
    return TYPES[codes[at + 1]] >= LOWER && DOT_NET.test(this.text);
  }
}

export function stemOf(word: string): string {
  return TYPES[word.charCodeAt(0)] === DIGIT ? SHAPES[0] : word.slice(0, STEM_LENGTH);
}

/** Whether the capital, digit, plus or hash sign at `at` belongs to the token before it. */
function continuesToken(start: number, at: number, previous: number): boolean {
  const type = TYPES[codes[at]];
  const length = at - start;
  if (type === DIGIT) return previous === DIGIT;
  // 5+, C# and C++
  if (type === SUFFIX) return previous === DIGIT || (length === 1 ? previous >= LOWER : previous === SUFFIX);
  // A heading in capitals may be glued to its sentence: "WE OFFERFlexible hours".
  const startsWord = length > 2 && TYPES[codes[at + 1]] === LOWER && TYPES[codes[at + 2]] === LOWER;
  return previous === LOWER || (previous === UPPER && !startsWord);
}
