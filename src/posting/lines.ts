import { HAS_CONTENT } from "./patterns.ts";

export interface Line {
  text: string;
  /** It had a bullet or a number. */
  listed: boolean;
  /** It was marked up as a heading, or was bold from end to end. */
  emphasised: boolean;
  afterGap: boolean;
}

/** A bullet wherever it stands. Word's symbol fonts use the private range. */
const BULLET = /[•·●○◦▪▫■□◆◇❖►▶▸‣⁃∙➢➣➤➔✓✔☑✅\uE000-\uF8FF]\uFE0F?/u;

// These mark an item only at the start of a line.
const SIGN = /[-–—*+→⇒]{1,3} |> (?!\d)|[-–—*](?=\p{L})|o (?=\p{Lu})|\[[ x]\] /u;
const EMOJI = /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\uFE0F|\u200D){0,2} ?|:[a-z_]{2,30}: /u;
const NUMBERING = /\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})(?:\) ?|\. )(?=\S)|\d{1,2}\.(?=\p{Lu})/u;
const MARKER = new RegExp(`^(?:${SIGN.source}|${EMOJI.source}|${NUMBERING.source}){1,4}`, "u");

// These mark the items of a list that was run into one line.
const INLINE_DASH = /(?<=[\p{L}.:;)]) ?[-*] (?=[\p{Lu}\d])|(?<=[ .:])[-*](?=\p{Lu}\p{Ll})/gu;
const INLINE_RING = /(?<=[ .:)])o (?=\p{Lu}|\d)/gu;
const INLINE_NUMBER = /(?<=[\p{L}.:;,)] ?)(?=\(?\d{1,2}[.)] \p{L})/gu;

/** "## Duties", "**Duties**" or "*Duties*:". */
const EMPHASISED = /^(?:#{1,6} (.+)|([*_]{1,3})([^*_]+)\2(:?))$/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;

/** The text's lines, with run-in lists parted and bullets and markup taken off. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let afterGap = true;
  // A PDF may put a bullet on a line of its own, above its item.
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
  return lines;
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
  const startsBold = /^\*[^* ][^*]*\*/.test(raw);
  const marker = startsBold ? "" : (MARKER.exec(raw)?.[0] ?? "");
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
