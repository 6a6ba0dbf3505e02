import { extractTextItems, type StructuredTextItem } from "unpdf";
import { UserError } from "../../user-error.ts";
import { locked } from "../refusals.ts";

/** Baselines further apart than this many times the page's closest pair are in different paragraphs. */
const PARAGRAPH_SPACING = 1.3;

/** Word's bullets are private-use characters of a symbol font. */
const SYMBOL_BULLET = /^[\ue000-\uf8ff]\s*/;

interface Line {
  text: string;
  baseline: number;
  fontSize: number;
}

export async function pdfToText(name: string, bytes: Buffer): Promise<string> {
  const { items: pages } = await extractTextItems(new Uint8Array(bytes)).catch((error: Error) => {
    throw error.name === "PasswordException" ? locked(name) : error;
  });
  const text = pages.map((items) => pageText(linesOf(items))).join("\n");
  if (!/\S/.test(text)) {
    throw new UserError(`${name} has no text, so it is probably a scan: paste the text, or run it through OCR first.`);
  }
  return text;
}

function linesOf(items: StructuredTextItem[]): Line[] {
  const lines: Line[] = [];
  let open: Line | undefined;
  for (const { str, y, fontSize, hasEOL } of items) {
    if (open) open.text += str;
    else if (str.trim()) {
      open = { text: str, baseline: y, fontSize };
      lines.push(open);
    }
    if (hasEOL) open = undefined;
  }
  return lines;
}

/** A PDF has no paragraphs, only lines at positions. Blank lines show the splitter which ones not to rejoin. */
function pageText(lines: Line[]): string {
  const drops = lines.map((line, index) => ((lines[index - 1] ?? line).baseline - line.baseline) / line.fontSize);
  const closest = drops.reduce((least, drop) => (drop >= 1 ? Math.min(least, drop) : least), Number.POSITIVE_INFINITY);
  return lines
    .map(
      ({ text }, index) => (drops[index] > closest * PARAGRAPH_SPACING ? "\n" : "") + text.replace(SYMBOL_BULLET, "• "),
    )
    .join("\n");
}
