/** The row of every hash that was never added. */
export const UNKNOWN = 0;
const EMPTY = 0;

/** Numbers hashes 1, 2, 3... in the order they are added. Several times smaller and faster than a Map. */
export class HashIndex {
  size = 0;
  /** Open addressing, at most half full: each slot holds a row. */
  private slots: Int32Array;
  /** By row. */
  private hashes: Int32Array;
  private shift: number;

  constructor(expectedSize = 0) {
    const bits = Math.ceil(Math.log2(2 * expectedSize + 16));
    this.slots = new Int32Array(1 << bits);
    this.hashes = new Int32Array(1 << (bits - 1));
    this.shift = 32 - bits;
  }

  rowOf(hash: number): number {
    const { slots, hashes } = this;
    let slot = this.firstSlot(hash);
    let row = slots[slot];
    // One branch where `hashes[row] !== hash && ...` has two: the processor cannot guess whether a feature is known.
    while ((differs(hashes[row], hash) & row) !== EMPTY) {
      slot = (slot + 1) & (slots.length - 1);
      row = slots[slot];
    }
    return row;
  }

  /** The hash's row, which is a new one if it had none. */
  add(hash: number): number {
    const row = this.rowOf(hash);
    if (row !== UNKNOWN) return row;
    if (this.size + 1 === this.hashes.length) this.grow();
    let slot = this.firstSlot(hash);
    while (this.slots[slot] !== EMPTY) slot = (slot + 1) % this.slots.length;
    this.slots[slot] = ++this.size;
    this.hashes[this.size] = hash;
    return this.size;
  }

  forEach(visit: (hash: number) => void): void {
    for (let row = 1; row <= this.size; row++) visit(this.hashes[row]);
  }

  private firstSlot(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.shift;
  }

  private grow(): void {
    const larger = new HashIndex(this.size);
    for (const hash of this.hashes.subarray(1)) larger.add(hash);
    this.slots = larger.slots;
    this.hashes = larger.hashes;
    this.shift = larger.shift;
  }
}

/** All ones if the numbers differ, and otherwise 0. */
function differs(a: number, b: number): number {
  return ((a ^ b) | (0 - (a ^ b))) >> 31;
}
