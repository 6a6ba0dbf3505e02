// Features are found by a 32-bit hash that is built while the text is scanned, so classifying makes no strings.

export const EMPTY_HASH = 0x811c9dc5 | 0;
const PRIME = 0x01000193;
const SPACE = 32;

/** One step of FNV-1a. */
export function addCharacter(hash: number, code: number): number {
  return Math.imul(hash ^ code, PRIME);
}

/** A code of 0 leaves the hash as it is. It has no branch, which the processor would guess wrong at every space. */
export function addCharacterIfAny(hash: number, code: number): number {
  return Math.imul(hash ^ code, 1 | (PRIME & ((0 - code) >> 31)));
}

/** The hash of a phrase and the word that follows it. */
export function addWord(phrase: number, word: number): number {
  return (Math.imul(phrase ^ (phrase >>> 15), 0x2c1b3c6d) + word) | 0;
}

/** The hash that scanning gives to these space-separated words. */
export function hashOf(words: string): number {
  let phrase = 0;
  let word = EMPTY_HASH;
  for (let at = 0; at < words.length; at++) {
    const code = words.charCodeAt(at);
    if (code === SPACE) {
      phrase = addWord(phrase, word);
      word = EMPTY_HASH;
    } else {
      word = addCharacter(word, code);
    }
  }
  return addWord(phrase, word);
}
