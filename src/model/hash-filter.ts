const WORD_BITS = 14;

/** A Bloom filter: a set of hashes that may hold a few more than were added, and answers from one word of memory. */
export class HashFilter {
  private readonly words = new Int32Array(1 << WORD_BITS);

  add(hash: number): void {
    this.words[wordOf(hash)] |= bitsOf(hash);
  }

  mayHave(hash: number): boolean {
    return (bitsOf(hash) & ~this.words[wordOf(hash)]) === 0;
  }
}

const wordOf = (hash: number): number => hash >>> (32 - WORD_BITS);
/** A shift reads only the lowest five bits of its count. */
const bitsOf = (hash: number): number => (1 << hash) | (1 << (hash >> 5)) | (1 << (hash >> 10));
