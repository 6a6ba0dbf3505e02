import type { BaseWeights, Weights } from "./base-weights.ts";
import type { FeatureReader } from "./feature-reader.ts";
import { HashFilter } from "./hash-filter.ts";

const COLUMNS_AT_ONCE = 6;
/** Changes no cell, but tells V8 that adding to one cannot overflow. */
const CELL_MASK = 0x3fffffff;

/** A base's weights with a team's changes written in, so that most features take one look-up, votes or no votes. */
export class LiveWeights {
  /** Features that say more than their weights do. */
  readonly exceptions = new HashFilter();
  /** The hashes of the exceptions that `addTo` last met. */
  readonly met: number[] = [];
  private readonly weights: Weights;

  constructor(private readonly base: BaseWeights) {
    // `addTo` may read past the last row.
    const cells = base.weights.length + COLUMNS_AT_ONCE;
    this.weights = base.weights instanceof Float64Array ? new Float64Array(cells) : new Float32Array(cells);
    this.weights.set(base.weights);
  }

  /** Sets a row to the base's plus `extra`. */
  adjust(row: number, extra: readonly number[]): void {
    for (let column = 0, cell = row * extra.length; column < extra.length; column++, cell++) {
      this.weights[cell] = this.base.weights[cell] + extra[column];
    }
  }

  /** Adds what the sentence's features from `first` up to `end` say. Returns how many exceptions it `met`. */
  addTo(scores: number[], reader: FeatureReader, first: number, end: number): number {
    let found = 0;
    for (let column = 0; column < scores.length; column += COLUMNS_AT_ONCE) {
      found = this.addColumns(scores, column, reader, first, end);
    }
    return found;
  }

  /** One loop, with six sums in local variables, is much faster than a loop for each job. */
  private addColumns(scores: number[], column: number, reader: FeatureReader, first: number, end: number): number {
    const { weights, exceptions, met } = this;
    const { index } = this.base;
    const { hashes, scale } = reader;
    const width = scores.length;
    let found = 0;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    for (let feature = first; feature < end; feature++) {
      const hash = hashes[feature];
      if (exceptions.mayHave(hash)) met[found++] = hash;
      const cell = (Math.imul(index.rowOf(hash), width) + column) & CELL_MASK;
      a += weights[cell];
      b += weights[cell + 1];
      c += weights[cell + 2];
      d += weights[cell + 3];
      e += weights[cell + 4];
      f += weights[cell + 5];
    }
    scores[column] += scale * a;
    if (column + 1 < width) scores[column + 1] += scale * b;
    if (column + 2 < width) scores[column + 2] += scale * c;
    if (column + 3 < width) scores[column + 3] += scale * d;
    if (column + 4 < width) scores[column + 4] += scale * e;
    if (column + 5 < width) scores[column + 5] += scale * f;
    return found;
  }
}
