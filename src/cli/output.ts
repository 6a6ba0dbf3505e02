import { createWriteStream, type Stats, statSync } from "node:fs";
import { realpath, rename, rm, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { stripVTControlCharacters } from "node:util";
import { extensionOf } from "../files/file-kind.ts";
import type { Chunks } from "../files/source.ts";
import { UserError } from "../user-error.ts";
import { fileFailure } from "./file-failure.ts";
import { databasePath } from "./settings.ts";
import { printable } from "./terminal.ts";

export interface OutputOptions<Format extends string> {
  format?: Format;
  output?: string;
}

/** `--format`, else what the name of the output file implies, else the first of `formats`. */
export function chooseFormat<Format extends string>(
  formats: readonly Format[],
  options: OutputOptions<Format>,
): Format {
  const extension = extensionOf(options.output ?? "");
  const implied = ["", "txt"].includes(extension) ? formats[0] : formats.find((name) => name === extension);
  const format = options.format ?? implied;
  if (!format) {
    throw new UserError(
      `This command cannot write .${extension} files: use --format, with one of ${formats.join(", ")}.`,
    );
  }
  refuseToOverwrite([databasePath()], options.output, "the database");
  if (format === "xlsx" && !options.output && process.stdout.isTTY) {
    throw new UserError("A workbook cannot be shown in a terminal: add --output FILE.xlsx.");
  }
  return format;
}

export function refuseToOverwrite(paths: string[], output: string | undefined, what: string): void {
  const identity = (path: string): string => {
    const file = statSync(path, { throwIfNoEntry: false });
    return file?.isFile() ? `${file.dev}:${file.ino}` : resolve(path);
  };
  if (output === undefined || !paths.map(identity).includes(identity(output))) return;
  throw new UserError(`Writing to ${output} would replace ${what}: name another file with --output.`);
}

/** Writes data to the file at `path`, or to standard output. Only a terminal gets its control characters replaced. */
export async function writeResult(chunks: Chunks, path: string | undefined): Promise<void> {
  if (path !== undefined) return replaceFile(chunks, path);
  await pipeline(process.stdout.isTTY ? forTerminal(chunks) : chunks, process.stdout, { end: false });
}

/** Writes a view, which may be coloured and has already made users' text printable. */
export async function writeView(view: string, path: string | undefined): Promise<void> {
  if (path === undefined) process.stdout.write(`${view}\n`);
  else await replaceFile([Buffer.from(`${stripVTControlCharacters(view)}\n`)], path);
}

async function* forTerminal(chunks: Chunks): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of chunks) yield printable(decoder.decode(chunk, { stream: true }));
}

/** An existing file is replaced only by a complete one, so a failure loses nothing. */
async function replaceFile(chunks: Chunks, path: string): Promise<void> {
  const existing: Stats | undefined = await stat(path).catch(() => undefined);
  const isDevice = existing && !existing.isFile();
  const target = existing?.isFile() ? await realpath(path) : path;
  const draft = isDevice ? path : `${target}.${process.pid}.partial`;
  try {
    await pipeline(chunks, createWriteStream(draft, { mode: existing?.mode }));
    if (!isDevice) await rename(draft, target);
  } catch (error) {
    if (!isDevice) await rm(draft, { force: true }).catch(() => undefined);
    throw fileFailure(error, "write", path);
  }
}
