import { setImmediate } from "node:timers/promises";
import { checkFileSize } from "./limits.ts";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file, an upload or standard input. It can be read once. */
export interface Source {
  name: string;
  chunks: Chunks;
}

/** The same bytes in pieces of at most `size`, with a turn of the event loop after each. */
export async function* inSlices(chunks: Chunks, size: number): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += size) {
      yield chunk.subarray(start, start + size);
      await setImmediate();
    }
  }
}

/** Joins the chunks a megabyte at a time, because one large copy would hold up the event loop. */
export async function joinChunks(chunks: Uint8Array[]): Promise<Buffer> {
  const whole = Buffer.allocUnsafe(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for await (const slice of inSlices(chunks, 1 << 20)) {
    whole.set(slice, offset);
    offset += slice.length;
  }
  return whole;
}

/** For formats that cannot be streamed. Stops reading as soon as the file is past the limit. */
export async function readWhole({ name, chunks }: Source): Promise<Buffer> {
  const read: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkFileSize(name, size);
    read.push(chunk);
  }
  return joinChunks(read);
}
