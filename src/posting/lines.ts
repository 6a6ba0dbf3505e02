import { readsAsHeading } from "./headings.ts";
import { isOpener, LINKING_WORDS } from "./wording.ts";

export interface Line {
  text: string;
  /** It had a bullet or a number. */
  listed: boolean;
  /** It was marked up as a heading, or was bold from end to end. */
  emphasised: boolean;
  afterGap: boolean;
}

const BULLETS = "•·●○◦▪▫■□◆◇❖►▶▸‣⁃∙➢➣➤➔✓✔☑✅\\uE000-\\uF8FF";
const BULLET = new RegExp(`[${BULLETS}]\\uFE0F?`, "u");
const SIGN = /[-–—*+→⇒]{1,3} |> (?!\d)|[-–—*](?=\p{L})|o (?=\p{Lu})|\[[ x]\] /u;
const EMOJI = /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\uFE0F|\u200D){0,2} ?|:[a-z_]{2,30}: /u;
const NUMBERING = /\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})(?:\) ?|\. )(?=\S)|\d{1,2}\.(?=\p{Lu})/u;
const MARKER = new RegExp(`^(?:${SIGN.source}|${EMOJI.source}|${NUMBERING.source}){1,4}`, "u");
const INLINE_DASH = /(?<=[\p{L}.:;)]) ?[-*] (?=[\p{Lu}\d])|(?<=[ .:])[-*](?=\p{Lu}\p{Ll})/gu;
const INLINE_RING = /(?<=[ .:)])o (?=\p{Lu}|\d)/gu;
const INLINE_NUMBER = /(?<=[\p{L}.:;,)] ?)(?=\(?\d{1,2}[.)] \p{L})/gu;
const EMPHASISED = /^(?:#{1,6} (.+)|([*_]{1,3})([^*_]+)\2(:?))$/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const HAS_CONTENT = /[\p{L}\p{N}]/u;
const SENTENCE_END = /[.!?:;]["'”’)]?$/;

const NARROWEST_PAGE = 35;
const WIDEST_PAGE = 140;

/** The text's lines as its author meant them: wrapped lines joined, run-in lists parted, markup taken off. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let afterGap = true;
  let afterLoneBullet = false;
  for (const raw of text.split(/\r\n|[\n\r\f\v\u0085\u2028\u2029]/)) {
    const tidy = raw.replace(/[\s\u200B]+/g, " ").trim();
    const above = lines.at(-1);
    if (above && !afterGap && UNDERLINE.test(tidy) && !above.listed) above.emphasised = true;
    for (const item of listItems(tidy)) {
      if (!HAS_CONTENT.test(item.text)) continue;
      lines.push({ ...withoutMarkup(item.text, item.listed || afterLoneBullet), afterGap });
      afterGap = false;
      afterLoneBullet = false;
    }
    if (BULLET.test(tidy) && !HAS_CONTENT.test(tidy)) afterLoneBullet = true;
    else if (!HAS_CONTENT.test(tidy)) afterGap = true;
  }
  return unwrap(lines);
}

function listItems(line: string): { text: string; listed: boolean }[] {
  return line
    .split(BULLET)
    .flatMap((part) => {
      const marker = inlineMarker(part);
      return marker ? part.split(marker) : part;
    })
    .map((part, index) => ({ text: part.trim(), listed: index > 0 }));
}

/** Dashes and numbers are also ordinary punctuation, so they part a line only if it opens a list with one. */
function inlineMarker(line: string): RegExp | undefined {
  if (/(?:^|[:.] ?)\(?1[.)] /.test(line) && /\D2[.)] /.test(line)) return INLINE_NUMBER;
  const repeats = (marker: RegExp): boolean => (line.match(marker)?.length ?? 0) >= 2;
  if (/^[-*][^*]|: ?[-*] ?\p{Lu}/u.test(line) && repeats(INLINE_DASH)) return INLINE_DASH;
  return repeats(INLINE_RING) ? INLINE_RING : undefined;
}

function withoutMarkup(raw: string, listed: boolean): Omit<Line, "afterGap"> {
  const marker = /^\*[^*]+\*/.test(raw) && raw[1] !== " " ? "" : (MARKER.exec(raw)?.[0] ?? "");
  const body = HAS_CONTENT.test(raw.slice(marker.length)) ? raw.slice(marker.length) : raw;
  const emphasis = EMPHASISED.exec(body);
  const text = emphasis ? (emphasis[1] ?? emphasis[3] + emphasis[4]) : body;
  return {
    text: text
      .replace(/\*{2,}/g, "")
      .replace(/^([*_])([^*_]{1,60})\1/, "$2")
      .trim(),
    listed: listed || marker !== "",
    emphasised: emphasis !== null,
  };
}

function unwrap(lines: Line[]): Line[] {
  const width = pageWidth(lines);
  const joined: Line[] = [];
  let start = "";
  lines.forEach((line, index) => {
    const open = joined.at(-1);
    if (open && continues(lines[index - 1], line, open.listed || !startsLower(start) ? width : undefined)) {
      open.text += /\p{L}-$/u.test(lines[index - 1].text) ? line.text : ` ${line.text}`;
    } else {
      joined.push({ ...line });
      start = line.text;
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
  if (/^\(?(?:\p{L}\.){2,}$/u.test(lastWord)) return !opensAnother;
  if (SENTENCE_END.test(above.text)) return startsLower(line.text);
  return dangles || !opensAnother;
}

function startsLower(text: string): boolean {
  return /^\p{Ll}(?!\p{Lu})/u.test(text);
}
