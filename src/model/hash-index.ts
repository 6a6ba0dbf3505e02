/** The row of every hash that was never added. */
export const UNKNOWN = 0;
const EMPTY = 0;

/** Numbers hashes 1, 2, 3... in the order they are added. Several times smaller and faster than a Map. */
export class HashIndex {
  size = 0;
  /** Open addressing: each slot is a hash, then its row. */
  private slots: Int32Array;
  private shift: number;

  constructor(expectedSize = 0) {
    const bits = Math.ceil(Math.log2(2 * expectedSize + 16));
    this.slots = new Int32Array(2 << bits);
    this.shift = 32 - bits;
  }

  rowOf(hash: number): number {
    return this.slots[this.slotOf(hash) + 1];
  }

  /** The hash's row, which is a new one if it had none. */
  add(hash: number): number {
    const row = this.rowOf(hash);
    if (row !== UNKNOWN) return row;
    if (4 * this.size >= this.slots.length) this.grow();
    this.put(hash, ++this.size);
    return this.size;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = (Math.imul(hash, 0x9e3779b1) >>> this.shift) << 1;
    // One branch where `slots[slot] !== hash && ...` has two: the processor cannot guess whether a feature is known.
    while ((differs(slots[slot], hash) & slots[slot + 1]) !== EMPTY) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  private put(hash: number, row: number): void {
    const slot = this.slotOf(hash);
    this.slots[slot] = hash;
    this.slots[slot + 1] = row;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.shift--;
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot + 1] !== EMPTY) this.put(old[slot], old[slot + 1]);
    }
  }
}

/** All ones if the numbers differ, and otherwise 0. */
function differs(a: number, b: number): number {
  return ((a ^ b) | -(a ^ b)) >> 31;
}
