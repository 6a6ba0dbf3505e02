import { addWord } from "./hash.ts";

/** The same order for the same seed, so that training is repeatable. */
export function shuffled<T>(items: readonly T[], seed: number): T[] {
  return items
    .map((item, position) => ({ item, rank: addWord(addWord(addWord(position, seed), position), 0) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
