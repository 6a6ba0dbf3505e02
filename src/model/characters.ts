// What a character is to the tokeniser. Emoji, quotes and the like are as good as spaces.
export const SPACE = 1;
export const SIGN = 2;
/** The signs that can end a name or a number: C++, C#, 5+. */
export const SUFFIX = 3;
export const DIGIT = 4;
export const LOWER = 5;
export const UPPER = 6;

const PATTERNS = [
  /[.,:;()/&%$*?!-]/,
  /[+#]/,
  /\d/,
  /(?!\p{Variation_Selector})[\p{Ll}\p{Lo}\p{Lm}\p{M}]/u,
  /[\p{Lu}\p{Lt}]/u,
];

// By character code. A table is much quicker than a pattern. Beyond ASCII, rows are filled as characters are met.
export const TYPES = new Uint8Array(0x10000);
export const LOWER_CASES = new Uint16Array(0x10000);
for (let code = 0; code < 0x80; code++) describe(code);

/** Twice as quick as a pattern. */
export function isAscii(text: string): boolean {
  return Buffer.byteLength(text) === text.length;
}

/** The text in one spelling for each letter, with every character of it in the tables. */
export function prepare(text: string): string {
  if (isAscii(text)) return text;
  const normalised = text.normalize("NFKC");
  for (let at = 0; at < normalised.length; at++) {
    if (TYPES[normalised.charCodeAt(at)] === 0) describe(normalised.charCodeAt(at));
  }
  return normalised;
}

function describe(code: number): void {
  const character = String.fromCharCode(code);
  LOWER_CASES[code] = character.toLowerCase().charCodeAt(0);
  TYPES[code] = SIGN + PATTERNS.findIndex((pattern) => pattern.test(character));
}
