import { NON_ASCII } from "./characters.ts";

// A plus or hash sign counts only where it ends a name, as in C++ and C#.
const IGNORED_IN_ASCII = /[^a-z0-9+#]+|(?<![a-z+#])[+#]+/g;
const IGNORED = /[^\p{L}\p{N}\p{M}+#]+|(?<![a-z+#])[+#]+/gu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** A sentence's identity, for splits and votes: case, spacing and punctuation do not count. */
export function normalise(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase().replace(IGNORED_IN_ASCII, "");
  const kept = text.normalize("NFKC").toLowerCase().replace(IGNORED, "");
  return LETTER_OR_DIGIT.test(kept) ? kept : "";
}
