import { sum } from "../../src/model/arithmetic.ts";
import type { Classifier } from "../../src/model/classifier.ts";
import type { Example } from "../../src/model/labels.ts";

export function mistakesOf<C extends string>(classifier: Classifier<C>, examples: Example<C>[]): Example<C>[] {
  return examples.filter(({ text, label }) => classifier.predict(text).label !== label);
}

export function percentRight<C extends string>(classifier: Classifier<C>, examples: Example<C>[]): number {
  return (100 * (examples.length - mistakesOf(classifier, examples).length)) / examples.length;
}

export function rounded(value: number, decimals = 2): number {
  return Number(value.toFixed(decimals));
}

/** Collects repeated measurements, and prints a table of their means. */
export class Means {
  private readonly rows: Record<string, Record<string, number[]>> = {};

  add(row: string, figures: Record<string, number>): void {
    this.rows[row] ??= {};
    for (const [column, value] of Object.entries(figures)) {
      this.rows[row][column] = [...(this.rows[row][column] ?? []), value];
    }
  }

  print(): void {
    const means = (columns: Record<string, number[]>): object =>
      Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, rounded(sum(values) / values.length)]));
    console.table(Object.fromEntries(Object.entries(this.rows).map(([row, columns]) => [row, means(columns)])));
  }
}
