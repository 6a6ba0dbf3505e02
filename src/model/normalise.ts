import { isAscii } from "./characters.ts";
import * as hashing from "./hash.ts";

// As constants of this module, V8 compiles these into the loop.
const { addCharacterIfAny, addWord, EMPTY_HASH, hashOf } = hashing;

// A plus or hash sign counts only where it ends a name, as in C++ and C#.
const IGNORED = /[^\p{L}\p{N}\p{M}+#]+|\p{Variation_Selector}|(?<![a-z+#])[+#]+/gu;
const IGNORED_IN_ASCII = /[^a-z0-9+#]+|(?<![a-z+#])[+#]+/g;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** A sentence's identity, for splits and votes: case, spacing and punctuation do not count. "" if it has no words. */
export function normalise(text: string): string {
  // The same result, several times faster.
  if (isAscii(text)) return text.toLowerCase().replace(IGNORED_IN_ASCII, "");
  const kept = text.normalize("NFKC").toLowerCase().replace(IGNORED, "");
  return LETTER_OR_DIGIT.test(kept) ? kept : "";
}

const DEPENDS = -1;
const FIRST_LETTER = "a".charCodeAt(0);
/** What `normalise` makes of each ASCII character: 0 if it drops it, or DEPENDS if it keeps it only after a letter. */
const KEPT = Int8Array.from({ length: 0x80 }, (_, code) => {
  const character = String.fromCharCode(code);
  return normalise(character).charCodeAt(0) || (normalise(`a${character}`) === "a" ? 0 : DEPENDS);
});

/** The same as `hashOf(normalise(text))`, but for most sentences it makes no string. */
export function hashOfNormalised(text: string): number {
  let hash = EMPTY_HASH;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < KEPT.length && KEPT[code] !== DEPENDS) hash = addCharacterIfAny(hash, KEPT[code]);
    else if (code >= KEPT.length || (at > 0 && KEPT[text.charCodeAt(at - 1)] >= FIRST_LETTER))
      return hashOf(normalise(text));
  }
  return addWord(0, hash);
}
