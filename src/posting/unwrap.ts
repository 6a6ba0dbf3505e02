import { readsAsHeading } from "./headings.ts";
import type { Line } from "./lines.ts";
import { isOpener, LINKING_WORDS } from "./vocabulary.ts";

const NARROWEST_PAGE = 35;
const WIDEST_PAGE = 140;
const SENTENCE_END = /[.!?:;]["'”’)]?$/;
const INITIALS = /^\(?(?:\p{L}\.){2,}$/u;

/** Joins lines that were broken only because the page ran out. */
export function unwrap(lines: Line[]): Line[] {
  const width = pageWidth(lines);
  const joined: Line[] = [];
  // An unmarked line that starts in lower case is an item of a list, however long it is.
  let mayWrap = false;
  lines.forEach((line, index) => {
    const open = joined.at(-1);
    if (open && continues(lines[index - 1], line, mayWrap ? width : undefined)) {
      open.text += /\p{L}-$/u.test(lines[index - 1].text) ? line.text : ` ${line.text}`;
    } else {
      joined.push({ ...line });
      mayWrap = line.listed || !startsLower(line.text);
    }
  });
  return joined;
}

/** The usual length of a full line, if the text was wrapped to a page as in a PDF or an email. */
function pageWidth(lines: Line[]): number | undefined {
  const broken = lines.filter((line, index) => {
    const next = lines[index + 1];
    return next && mayContinue(line, next) && startsLower(next.text) && line.text.length >= NARROWEST_PAGE;
  });
  if (broken.length === 0) return undefined;
  const width = lengthAt(broken, 0.5);
  return width <= WIDEST_PAGE && lengthAt(lines, 0.95) <= width * 1.4 ? width : undefined;
}

function lengthAt(lines: Line[], quantile: number): number {
  return lines.map((line) => line.text.length).sort((a, b) => a - b)[Math.floor(lines.length * quantile)];
}

function mayContinue(above: Line, line: Line): boolean {
  return !line.afterGap && !line.listed && !line.emphasised && !above.emphasised;
}

/** Whether `line` carries on from `above`. Without a page width, only a clearly unfinished line is carried on. */
function continues(above: Line, line: Line, width: number | undefined): boolean {
  if (!mayContinue(above, line) || (!startsLower(line.text) && readsAsHeading(line.text))) return false;
  const lastWord = above.text.slice(above.text.lastIndexOf(" ") + 1);
  const [firstWord] = line.text.split(/[ :,]/, 1);
  const dangles = (LINKING_WORDS.has(lastWord) || lastWord.endsWith(",")) && !/[;,] (?:and|or)$/.test(above.text);
  const opensAnother = !startsLower(line.text) && isOpener(firstWord);
  // Letters differ in width, so a full line can be well short of the usual length.
  const leastFill = startsLower(line.text) ? 0.7 : 0.9;
  if (width === undefined || above.text.length + firstWord.length < width * leastFill) {
    return dangles && above.text.length >= NARROWEST_PAGE && startsLower(line.text);
  }
  if (INITIALS.test(lastWord)) return !opensAnother;
  if (SENTENCE_END.test(above.text)) return startsLower(line.text);
  return dangles || !opensAnother;
}

function startsLower(text: string): boolean {
  return /^\p{Ll}(?!\p{Lu})/u.test(text);
}
