import { NON_ASCII } from "./characters.ts";

// A plus or hash sign counts only where it ends a name, as in C++ and C#.
const IGNORED = /[^\p{L}\p{N}\p{M}+#]+|\p{Variation_Selector}|(?<![a-z+#])[+#]+/gu;
const IGNORED_IN_ASCII = /[^a-z0-9+#]+|(?<![a-z+#])[+#]+/g;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** A sentence's identity, for splits and votes: case, spacing and punctuation do not count. "" if it has no words. */
export function normalise(text: string): string {
  // The same result, several times faster.
  if (!NON_ASCII.test(text)) return text.toLowerCase().replace(IGNORED_IN_ASCII, "");
  const kept = text.normalize("NFKC").toLowerCase().replace(IGNORED, "");
  return LETTER_OR_DIGIT.test(kept) ? kept : "";
}
