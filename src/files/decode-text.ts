import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { UserError } from "../user-error.ts";
import { inSlices, type Source } from "./source.ts";

const SLICE_BYTES = 4 * 1024;

/** Reads UTF-8, or what a byte-order mark declares. Anything else is refused, since a guess could garble it. */
export async function* decodeText({ name, chunks }: Source): AsyncGenerator<string> {
  const refusal = new UserError(`${name} is not UTF-8 text: save it again as UTF-8 ("CSV UTF-8" in Excel).`);
  let decoder: TextDecoder | undefined;

  function decode(bytes?: Uint8Array): string {
    decoder ??= new TextDecoder((bytes && getBOMEncoding(bytes)) ?? "utf-8", { fatal: true });
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw refusal;
    }
  }

  for await (const slice of inSlices(chunks, SLICE_BYTES)) {
    const isFirst = !decoder;
    const text = decode(slice);
    // Unmarked UTF-16 and UTF-32 pass for UTF-8 with a NUL beside every letter.
    if (isFirst && text.slice(0, 2).includes("\0")) throw refusal;
    yield text;
  }
  yield decode();
}
