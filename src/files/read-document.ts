import { text as joinText } from "node:stream/consumers";
import { UserError } from "../user-error.ts";
import { convert } from "./convert/convert.ts";
import { decodeText } from "./decode-text.ts";
import { extensionOf, isTable } from "./file-kind.ts";
import { checkFileSize } from "./limits.ts";
import { empty } from "./refusals.ts";

const FORMATS = new Map<string, "text" | "markdown" | "html" | "pdf" | "docx">([
  ["", "text"],
  ["txt", "text"],
  ["text", "text"],
  ["md", "markdown"],
  ["markdown", "markdown"],
  ["html", "html"],
  ["htm", "html"],
  ["pdf", "pdf"],
  ["docx", "docx"],
]);

/** A posting's file as plain text, with its line breaks, and "• " for bullets. */
export async function readDocument(name: string, bytes: Uint8Array): Promise<string> {
  const format = FORMATS.get(extensionOf(name));
  if (!format && isTable(name)) throw new UserError(`${name} is a table, not a posting: give it to "jobsift label".`);
  if (!format) {
    throw new UserError(`${name} is not a supported kind of file: save it as .txt, .md, .html, .pdf or .docx.`);
  }
  checkFileSize(name, bytes.length);
  if (bytes.length === 0) throw empty(name);

  const chunks = format === "text" ? [bytes] : await convert(format, name, [bytes]);
  const text = await joinText(decodeText({ name, chunks }));
  if (!/\S/.test(text)) throw new UserError(`${name} has no text in it: paste the posting's text instead.`);
  return text;
}
