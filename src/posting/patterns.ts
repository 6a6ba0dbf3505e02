export const HAS_CONTENT = /[\p{L}\p{N}]/u;

/** A set from a list written as running text. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Matches any of a list of patterns, parted by a comma and white space, as whole words in any letter case. */
export function anyOf(patterns: string): RegExp {
  return new RegExp(`(?<!\\w)(?:${patterns.trim().split(/,\s+/).join("|")})(?!\\w)`, "i");
}

/** In lower case, with one kind of apostrophe. */
export function plainWords(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll("’", "'")
      .match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? []
  );
}
