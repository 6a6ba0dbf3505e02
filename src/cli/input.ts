import { createReadStream } from "node:fs";
import type { Source } from "../files/source.ts";
import { fileFailure } from "./file-failure.ts";
import { note } from "./terminal.ts";

export function nameOfInput(path: string): string {
  return path === "-" ? "Standard input" : path;
}

/** The file at `path`, or standard input for "-". */
export function inputFrom(path: string): Source {
  const name = nameOfInput(path);

  async function* read(): AsyncGenerator<Uint8Array> {
    if (path === "-" && process.stdin.isTTY) note("Paste the text, then press Ctrl-D on a new line.");
    try {
      yield* path === "-" ? process.stdin : createReadStream(path);
    } catch (error) {
      throw fileFailure(error, "read", name);
    }
  }
  return { name, chunks: read() };
}
