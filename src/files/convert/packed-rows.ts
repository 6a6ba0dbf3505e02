import { deserialize, serialize } from "node:v8";
import type { Cell } from "../cell.ts";

/** Rows cross between processes in small batches, each quick to unpack, and stay packed until they are used. */
export interface RowBatch {
  sheet: string;
  rows: Cell[][];
}

export function packBatch(batch: RowBatch): Uint8Array {
  const body = serialize(batch);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length);
  return Buffer.concat([length, body]);
}

export function* unpackBatches(bytes: Buffer): Generator<RowBatch> {
  for (let start = 0; start < bytes.length; ) {
    const end = start + 4 + bytes.readUInt32BE(start);
    yield deserialize(bytes.subarray(start + 4, end));
    start = end;
  }
}
