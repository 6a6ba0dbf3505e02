import mammoth from "mammoth";
import { openZip } from "../open-zip.ts";
import { htmlToText } from "./html.ts";

const withoutImageData = mammoth.images.imgElement(async () => ({ src: "" }));

/** Goes by way of HTML, because mammoth's plain text loses lists and glues lines together. */
export async function docxToText(name: string, buffer: Buffer): Promise<string> {
  await openZip(name, buffer); // Refuses an encrypted or oversized file by name.
  const { value } = await mammoth.convertToHtml({ buffer }, { convertImage: withoutImageData });
  return htmlToText(value);
}
