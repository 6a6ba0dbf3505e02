import { crc32 } from "node:zlib";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { UserError } from "../user-error.ts";
import { whole } from "../wording.ts";
import { inMegabytes, MAX_UNPACKED_BYTES } from "./limits.ts";
import { damaged, empty, locked } from "./refusals.ts";
import type { Source } from "./source.ts";

const MAX_ENTRIES = 2_000;

/** Office saves files with a password, like its pre-2007 formats, in this container instead of a zip. */
const COMPOUND_FILE = "d0cf11e0";

/** Lists the files in a zip, which a docx and an xlsx are too. Each is unpacked only as it is read. */
export async function openZip(name: string, bytes: Buffer): Promise<Source[]> {
  if (bytes.length === 0) throw empty(name);
  if (bytes.toString("hex", 0, 4) === COMPOUND_FILE) {
    throw new UserError(`${name} is encrypted, or is in an old Office format: save a new copy without a password.`);
  }
  const tooLarge = new UserError(
    `${name} unpacks to over the limit of ${inMegabytes(MAX_UNPACKED_BYTES)} or ${whole(MAX_ENTRIES)} files: split it into smaller files.`,
  );
  try {
    const zip = await fromBufferPromise(bytes);
    if (zip.entryCount > MAX_ENTRIES) throw tooLarge;
    const files: Source[] = [];
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw locked(name);
      unpacked += entry.uncompressedSize;
      if (unpacked > MAX_UNPACKED_BYTES) throw tooLarge;
      files.push({ name: entry.fileName, chunks: unpack(name, zip, entry) });
    }
    return files;
  } catch (error) {
    throw error instanceof UserError ? error : damaged(name);
  }
}

/** yauzl stops an entry that outgrows its declared size, and leaves the checksum to its caller. */
async function* unpack(name: string, zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array> {
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch {
    throw damaged(name);
  }
  if (checksum !== entry.crc32) throw damaged(name);
}
