import { isHeadingNoun } from "./headings.ts";
import { wordSet } from "./patterns.ts";
import { isOpener, LINKING_WORDS } from "./vocabulary.ts";

/** Every place where one sentence might end and the next begin. `isBoundary` decides. */
const CANDIDATE = new RegExp(
  [
    /[.!?:]["'”’)\]]{0,2} ?(?=[^\s.!?,;:)])/u, // punctuation
    /[\p{Ll}\d)\]”%+#*;](?=\p{Lu})/u, // skillsAbility
    /\p{Lu}(?=\p{Lu}\p{Ll})/u, // DUTIESPerform
    /[\p{Ll})](?=[\d$£€])/u, // degree3+ years
    /[\p{L})] (?=\p{Lu}\p{Ll})/u, // records Maintain
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** How far either side of a candidate is looked at, which keeps the time linear. */
const REACH = 40;

const NEVER_LAST = wordSet("e.g eg i.e ie vs mr mrs ms dr prof st sr jr approx incl esp viz cf a.k.a ft mt");
const ABBREVIATIONS = wordSet(`
  etc inc ltd co corp llc plc dept depts div dir univ assoc asst mgr mgmt admin exec eng tech govt intl ave blvd rd ste
  no ref req reqd pref min max yr yrs mo mos wk wks hr hrs exp lb lbs oz sq est misc ext tel cert lic equiv
  jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun`);
/** A capital after one of these does not start a new item: "strong Communication skills". */
const MODIFIERS = wordSet(
  "years yrs one two three good strong deep solid prior previous relevant new senior experienced",
);
/** "U.S", "J" or "Ph", before a full stop. */
const INITIALS = /^(?:\p{L}{1,2}\.)+\p{L}{1,4}$|^\p{Lu}$|^(?:Ph|Ed|Psy|Pharm)$/u;
/** The rest of "ASP.NET" or "Node.js". */
const NAME_ENDING = /^(?:net|js|io|ai|com|org|gov|edu|co|uk)\b/i;
const ADDRESS = /:\/\/|www\.|@/;
const ADDRESS_END = /\.(?:com|org|uk|edu|gov)\/?\.?$/;
/** A list item that opens with a figure: "$20", "401(k)", "100% ", "3-5 years". */
const OPENING_FIGURE =
  /^(?:[$£€]\d|401 ?\(?k|\d{2,3}% |\d{1,2}(?:\+|(?: ?[-–] ?| to )\d{1,2}\+?)? ?(?:year|yrs|month|hour|day))/i;
/** The first half of a product's name is seldom a plural or an abstract noun. */
const WHOLE_WORD = /^\p{L}{4,}(?:[^se]s|ies|ment|tion|ance|ence)$/u;
/** Openers that are also capitalised in the middle of a sentence. */
const PROPER_OPENER = /^(?:Monday|Bachelor|Master|Associate|High|Full|Part|Lead)/;

/** Parts a line into sentences, also where a web page's list was pasted with nothing between its items. */
export function splitSentences(line: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of line.matchAll(CANDIDATE)) {
    const end = index + mark.length;
    const before = line.slice(Math.max(start, end - REACH), end).trimEnd();
    if (!isBoundary(before.slice(before.lastIndexOf(" ") + 1), mark, line.slice(end, end + REACH))) continue;
    sentences.push(line.slice(start, end).trim());
    start = end;
  }
  sentences.push(line.slice(start).trim());
  return sentences;
}

/** `token` is the unbroken text up to and including the mark. */
function isBoundary(token: string, mark: string, after: string): boolean {
  const spaced = mark.endsWith(" ");
  if (!spaced && ADDRESS.test(token)) return ADDRESS_END.test(token) && startsWithOpener(after);
  if (mark[0] === ":") return !spaced && /\p{L}{2}\)?:$/u.test(token) && /^[\p{Lu}\d$£€]/u.test(after);
  if (mark[0] === "!" || mark[0] === "?") return !/^\p{Ll}/u.test(after) || mark.length === 2;
  if (mark[0] === ".") return isFullStop(token.slice(0, token.lastIndexOf(".")), after, spaced);
  if (spaced) return isRunOn(token, after);
  return /^\p{Lu}/u.test(after) ? isGlued(token, after) : /\p{Ll}{3}$|\)$/u.test(token) && OPENING_FIGURE.test(after);
}

function firstWord(text: string): string {
  return /^\p{L}[\p{Ll}'’]*/u.exec(text)?.[0] ?? "";
}

function startsWithOpener(text: string): boolean {
  return /^(?:\p{Lu}\p{Ll}|A \p{L})/u.test(text) && isOpener(firstWord(text));
}

/** `token` is the unbroken text before the stop, and `spaced` says whether a space follows it. */
function isFullStop(token: string, after: string, spaced: boolean): boolean {
  const word = /[\p{L}\d.]*$/u.exec(token)?.[0] ?? "";
  const lower = word.toLowerCase();
  if (token === "" || NEVER_LAST.has(lower)) return false;
  if (lower === "etc") return /^\p{Lu}/u.test(after);
  if (ABBREVIATIONS.has(lower) || INITIALS.test(word)) {
    return (
      startsWithOpener(after) && !/^Degree|^Experience (?:req|pref)/.test(after) && (spaced || !after.startsWith("A "))
    );
  }
  const endsOnWord = /\p{L}{3}$|\)$/u.test(token);
  if (spaced) return endsOnWord || !/^\p{Ll}/u.test(after);
  if (NAME_ENDING.test(after)) return false;
  return /^\p{Lu}\p{Ll}/u.test(after) || (endsOnWord && /^[\p{Lu}\d$£€]/u.test(after));
}

/** "skillsAbility" and "RequirementsState" are two words, "PowerShell" and "eCommerce" one. */
function isGlued(token: string, after: string): boolean {
  const left = /\p{Lu}?\p{Ll}+$|\p{Lu}+$/u.exec(token)?.[0];
  const right = firstWord(after);
  if (left === undefined) return startsWithOpener(after) || (/[)\]”;]$/.test(token) && right.length > 2);
  if (isHeadingNoun(left) || left === "us") return true;
  if (/^\p{Lu}+$/u.test(left))
    return left.length > 1 && right !== "As" && (startsWithOpener(after) || right.length > 7);
  if (left.length < 3) return false;
  if (/^\p{Ll}/u.test(left)) return right.length > 1 || left.length > 5 || startsWithOpener(after);
  if (startsWithOpener(after)) return right !== "In" || left.length > 6;
  return right.length > 1 && (WHOLE_WORD.test(left) || left.length + right.length > 15);
}

/** A list item that ran into the next with only a space between: "keep records Maintain a clean bench". */
function isRunOn(token: string, after: string): boolean {
  if (!/^\p{Ll}{3,}$|\)$/u.test(token) || LINKING_WORDS.has(token) || MODIFIERS.has(token)) return false;
  return startsWithOpener(after) && /^\S+(?: \p{Ll}|:)/u.test(after) && !PROPER_OPENER.test(after);
}
