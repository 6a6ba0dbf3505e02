import { addCharacter, EMPTY_HASH, hashOf } from "./hash.ts";

/** A sentence is classified by this many tokens at most, which bounds the time and memory that one can take. */
export const MAX_TOKENS = 256;
export const START = "^";
export const END = "|";
const NUMBER = "0";
const STEM_LENGTH = 5;
const [START_HASH, END_HASH, NUMBER_HASH] = [START, END, NUMBER].map(hashOf);

// What a character is to the scanner. Words are made of the last three.
const [UNSEEN, SPACE, SIGN, DIGIT, LOWER, UPPER] = [0, 1, 2, 3, 4, 5];
const [DOT, PLUS, SHARP] = [46, 43, 35];
const NON_ASCII = /[\u0080-\uffff]/;
const typeByCode = new Uint8Array(0x10000);
const lowerByCode = new Uint16Array(0x10000);

function typeOf(code: number): number {
  return typeByCode[code] === UNSEEN ? learnType(code) : typeByCode[code];
}

function learnType(code: number): number {
  const character = String.fromCharCode(code);
  const types = [/[.,:;()/&%$+*?!-]/, /\d/, /[\p{Ll}\p{Lo}\p{Lm}\p{M}]/u, /[\p{Lu}\p{Lt}]/u];
  lowerByCode[code] = character.toLowerCase().charCodeAt(0);
  typeByCode[code] = SIGN + types.findIndex((type) => type.test(character));
  return typeByCode[code];
}

/**
 * The words, numbers and signs of a sentence, between a start and an end mark. The arrays are reused from one
 * sentence to the next.
 */
export class Tokens {
  text = "";
  size = 0;
  readonly words = new Int32Array(MAX_TOKENS + 2);
  /** The hash of a word's first five letters. All numbers share one stem. */
  readonly stems = new Int32Array(MAX_TOKENS + 2);
  readonly starts = new Int32Array(MAX_TOKENS + 2);
  readonly ends = new Int32Array(MAX_TOKENS + 2);

  read(sentence: string): this {
    const text = NON_ASCII.test(sentence) ? sentence.normalize("NFKC") : sentence;
    this.text = text;
    this.size = 0;
    this.push(0, 0, START_HASH, START_HASH);
    let at = 0;
    while (at < text.length && this.size <= MAX_TOKENS) {
      const type = typeOf(text.charCodeAt(at));
      at = type === SPACE ? at + 1 : this.readToken(at, type);
    }
    this.push(at, at, END_HASH, END_HASH);
    return this;
  }

  word(index: number): string {
    if (index === 0) return START;
    if (index === this.size - 1) return END;
    let word = "";
    for (let at = this.starts[index]; at < this.ends[index]; at++) {
      word += String.fromCharCode(lowerByCode[this.text.charCodeAt(at)]);
    }
    return word;
  }

  stem(index: number): string {
    return this.stems[index] === NUMBER_HASH ? NUMBER : this.word(index).slice(0, STEM_LENGTH);
  }

  /** Whether the token is a word or a number, and not a sign or a mark. */
  isWord(index: number): boolean {
    return index > 0 && index < this.size - 1 && this.typeAt(this.starts[index] + Number(this.isLong(index))) > SIGN;
  }

  private isLong(index: number): boolean {
    return this.ends[index] - this.starts[index] > 1;
  }

  private readToken(start: number, type: number): number {
    const { text } = this;
    const end = type === SIGN && !this.startsDotName(start) ? start + 1 : this.endOfWord(start, type);
    let word = EMPTY_HASH;
    let stem = EMPTY_HASH;
    for (let at = start; at < end; at++) {
      word = addCharacter(word, lowerByCode[text.charCodeAt(at)]);
      if (at - start < STEM_LENGTH) stem = word;
    }
    this.push(start, end, word, type === DIGIT ? NUMBER_HASH : stem);
    return end;
  }

  private startsDotName(at: number): boolean {
    return this.text.charCodeAt(at) === DOT && /^\.net\b/i.test(this.text.slice(at, at + 5));
  }

  private endOfWord(start: number, firstType: number): number {
    let previous = firstType;
    let end = start + 1;
    for (let type = this.typeAt(end); type >= DIGIT; type = this.typeAt(++end)) {
      if (firstType === DIGIT && type !== DIGIT) break;
      // A heading glued to its sentence: "MUST HAVEBachelor".
      if (
        previous === UPPER &&
        type === UPPER &&
        end - start > 2 &&
        this.typeAt(end + 1) === LOWER &&
        this.typeAt(end + 2) === LOWER
      )
        break;
      previous = type;
    }
    if (firstType !== DIGIT && end - start > 1) return end;
    // C++, C# and 5+
    for (let signs = 0; signs < 2 && this.isSuffixAt(end); signs++) end++;
    return end;
  }

  private isSuffixAt(at: number): boolean {
    this.typeAt(at);
    return at < this.text.length && (this.text.charCodeAt(at) === PLUS || this.text.charCodeAt(at) === SHARP);
  }

  private typeAt(at: number): number {
    return at < this.text.length ? typeOf(this.text.charCodeAt(at)) : SPACE;
  }

  private push(start: number, end: number, word: number, stem: number): void {
    const index = this.size++;
    this.starts[index] = start;
    this.ends[index] = end;
    this.words[index] = word;
    this.stems[index] = stem;
  }
}
