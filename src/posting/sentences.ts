import { isHeadingNoun } from "./headings.ts";
import { isOpener, LINKING_WORDS, wordSet } from "./wording.ts";

/** Every place where one sentence might end and the next begin. `isBoundary` decides. */
const CANDIDATE =
  /[.!?:]["'”’)\]]{0,2} ?(?=[^\s.!?,;:)])|[\p{Ll}\d)%+#*;](?=\p{Lu})|\p{Lu}{2}(?=\p{Lu}\p{Ll}{2}|We |A )|[\p{Ll})](?=[\d$£€])|[\p{L})] (?=\p{Lu}\p{Ll})/gu;

/** How far either side of a candidate is looked at, which keeps the time linear. */
const REACH = 40;

const NEVER_LAST = wordSet("e.g eg i.e ie vs mr mrs ms dr prof st sr jr approx incl esp viz cf a.k.a ft mt");
const ABBREVIATIONS = wordSet(`
  etc inc ltd co corp llc plc dept depts div univ assoc asst mgr mgmt admin exec eng tech govt intl ave blvd rd ste
  no ref req reqd pref min max yr yrs mo mos wk wks hr hrs exp lb lbs oz sq est misc ext tel cert lic equiv
  jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun`);
const INITIALS = /^(?:\p{L}{1,2}\.)+\p{L}{1,4}$|^\p{Lu}$/u;
const NAME_ENDING = /^(?:net|js|io|ai|com|org|gov|edu|co|uk)$/i;
const COUNTED =
  /^(?:[$£€]\d|401 ?\(?k|\d{1,2}(?:\+| ?[-–] ?\d{1,2}\+?| to \d{1,2})? ?(?:years?|yrs|months?|hour|days?)\b|\d{2,3}% )/i;

/** Parts a line into sentences, also where a web page's list was pasted with nothing between its items. */
export function splitSentences(line: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of line.matchAll(CANDIDATE)) {
    const end = index + mark.length;
    if (!isBoundary(line.slice(Math.max(start, end - REACH), end), line.slice(end, end + REACH), mark)) continue;
    sentences.push(line.slice(start, end).trim());
    start = end;
  }
  sentences.push(line.slice(start).trim());
  return sentences;
}

function isBoundary(before: string, after: string, mark: string): boolean {
  const spaced = mark.endsWith(" ");
  const token = before.trimEnd().split(" ").at(-1) ?? "";
  if (/:\/\/|www\.|@/.test(token) && !spaced) return /\.(?:com|org|uk|edu|gov)\/?\.?$/.test(token) && opens(after);
  if (mark[0] === ":") return !spaced && /\D:$/.test(token) && /^(?:\p{Lu}|\d+\+? ?y)/u.test(after);
  if (mark[0] === "!" || mark[0] === "?") return !/^\p{Ll}/u.test(after) || mark.length === 2;
  if (mark[0] === ".") return isFullStop(token.slice(0, token.lastIndexOf(".")), after, spaced);
  if (spaced) return isRunOn(token, after);
  return /^\p{Lu}/u.test(after) ? isGlued(token, after) : /\p{Ll}{3}$|\)$/u.test(token) && COUNTED.test(after);
}

function firstWord(text: string): string {
  return /^\p{L}[\p{Ll}'’]*/u.exec(text)?.[0] ?? "";
}

function opens(text: string): boolean {
  return /^(?:\p{Lu}\p{Ll}|A \p{L})/u.test(text) && isOpener(firstWord(text));
}

function isFullStop(token: string, after: string, spaced: boolean): boolean {
  const word = /[\p{L}\d.]*$/u.exec(token)?.[0] ?? "";
  const lower = word.toLowerCase();
  if (NEVER_LAST.has(lower)) return false;
  if (ABBREVIATIONS.has(lower) || INITIALS.test(word)) {
    return lower === "etc" ? /^\p{Lu}/u.test(after) : opens(after) && (spaced || !after.startsWith("A"));
  }
  if (spaced) return token !== "" && (!/^\p{Ll}/u.test(after) || /\p{L}{3}$/u.test(word));
  if (token === "" || NAME_ENDING.test(/^\p{L}*/u.exec(after)?.[0] ?? "")) return false;
  if (/^[\d$£€]/.test(after)) return /\p{L}{3}$|\)$/u.test(token);
  return /^\p{Lu}\p{Ll}/u.test(after)
    ? word.length > 2 || opens(after) || token.endsWith(")")
    : /^\p{Lu}/u.test(after) && /\p{L}{3}$|\)$/u.test(token);
}

/** "skillsAbility" and "RequirementsState" are two words, "PowerShell" and "eCommerce" one. */
function isGlued(token: string, after: string): boolean {
  const left = /\p{Lu}?\p{Ll}+$|\p{Lu}+$/u.exec(token)?.[0];
  const right = firstWord(after);
  if (left === undefined) return opens(after) || (/[);]$/.test(token) && right.length > 2);
  if (/^\p{Ll}/u.test(left) && left.length > 2) return right.length > 1 || left.length > 5 || opens(after);
  if (isHeadingNoun(left)) return true;
  if (left.length < 2 || (left.length === 2 && /\p{Ll}/u.test(left))) return false;
  return (opens(after) && right !== "In") || (left.length > 3 && right.length > 3 && left.length + right.length > 15);
}

/** A list item that ran into the next with only a space between: "keep records Maintain a clean bench". */
function isRunOn(token: string, after: string): boolean {
  if (!opens(after)) return false;
  if (isHeadingNoun(token) && token === token.toUpperCase()) return true;
  const endsItem = /^\p{Ll}{3,}$|\)$/u.test(token) && !LINKING_WORDS.has(token);
  return endsItem && /^\S+(?: \p{Ll}|:)/u.test(after) && !/^(?:A|Monday|Bachelor|Master|Associate|High)\b/.test(after);
}
