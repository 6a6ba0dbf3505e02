// What a character is to the tokeniser. Emoji, quotes and the like are as good as spaces.
export const SPACE = 1;
export const SIGN = 2;
/** The signs that can end a name or a number: C++, C#, 5+. */
export const SUFFIX = 3;
export const DIGIT = 4;
export const LOWER = 5;
export const UPPER = 6;

const PATTERNS = [/[.,:;()/&%$*?!-]/, /[+#]/, /\d/, /[\p{Ll}\p{Lo}\p{Lm}\p{M}]/u, /[\p{Lu}\p{Lt}]/u];
export const NON_ASCII = /[\u0080-\uffff]/;

// Filled as characters are met: a table is much quicker than a pattern, and few of its rows are ever needed.
const types = new Uint8Array(0x10000);
const lowerCases = new Uint16Array(0x10000);

export function typeAt(text: string, at: number): number {
  if (at >= text.length) return SPACE;
  const code = text.charCodeAt(at);
  return types[code] || describe(code);
}

/** Only for a character whose type has been asked. */
export function lowerCaseAt(text: string, at: number): number {
  return lowerCases[text.charCodeAt(at)];
}

function describe(code: number): number {
  const character = String.fromCharCode(code);
  lowerCases[code] = character.toLowerCase().charCodeAt(0);
  types[code] = SIGN + PATTERNS.findIndex((pattern) => pattern.test(character));
  return types[code];
}
