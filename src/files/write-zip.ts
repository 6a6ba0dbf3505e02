import { Zip, ZipDeflate } from "fflate";
import { inSlices, type Source } from "./source.ts";

const SLICE_BYTES = 32 * 1024;

/** A zip of one file, packed as that file is read. */
export function writeZip(file: Source): Source {
  async function* pack(): AsyncGenerator<Uint8Array> {
    const packed: Uint8Array[] = [];
    const zip = new Zip((error, chunk) => {
      if (error) throw error;
      packed.push(chunk);
    });
    const entry = new ZipDeflate(file.name, { level: 3 });
    zip.add(entry);
    for await (const slice of inSlices(file.chunks, SLICE_BYTES)) {
      entry.push(slice);
      yield* packed.splice(0);
    }
    entry.push(new Uint8Array(), true);
    zip.end();
    yield* packed;
  }
  return { name: `${file.name}.zip`, chunks: pack() };
}
