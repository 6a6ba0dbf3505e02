import type { Row } from "./cell.ts";

/** A CSV file or a workbook's sheet, from its header down. */
export interface Sheet {
  name: string;
  header: string[];
  /** The rows below the header, a few at a time, each as wide as the header. They can be read once. */
  batches: AsyncIterable<Row[]>;
}
