import { counted } from "../wording.ts";
import { anyOf } from "./patterns.ts";

const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(" ");
/** "3", "1.5", "three" or "three (3)". */
const NUMBER = String.raw`(?:\d{1,2}(?:\.\d)?|${NUMBER_WORDS.join("|")})(?: ?\(\d{1,2}\+?\))?`;
const UPPER_END = `(?: ?(?:[-–—]|to|or) ?${NUMBER})? ?(?:\\+|plus|or more)?`;
/** "3+ years", "two to four full-time years", "6 months". Captures the lower end and the unit. */
const SPAN = new RegExp(
  String.raw`(?<![\w.$£€])(${NUMBER}|a)\)?\+?${UPPER_END}[ -]?(?:full(?:[ -]time)? )?(years?|yrs?|months?)\b`,
  "gi",
);

/** What follows a span that is an age, a course or a term, and not time spent working. */
const OTHER_SPAN = anyOf(String.raw`
  ^\W{0,3}(?:of age|olds?|or (?:older|over)|and (?:older|over|up)|ago|round),
  ^\W{0,3}(?:[\w/]+ )?(?:degree|diploma|institution|programme|course|contract|commitment|apprenticeship),
  ^\W{0,3}(?:college|university|program|term)(?!.{0,15}(?:experience|teaching|manage)),
  ^\W{0,3}of (?:hire|starting|study|residency|(?:college|university|school)(?!.{0,15}(?:experience|teaching)))`);
/** What comes before a span that is a deadline, an age or an upper limit. */
const NOT_A_MINIMUM = anyOf(`
  (?:within|last|past|next|every|first|after|ages?|aged|up to|maximum|max|less than|no more than)(?: of| the)? $,
  (?:days|hours|weeks|times|once|twice) $`);
const ABOUT_WORK = anyOf("experienced?, exp, expertise, background(?! check), track record, worked, working, PQE");
const CHOICE = /\bor\b|will consider/i;
const PART_OF_IT = /includ|of which|with at least/i;
/** How many characters either side of a span are looked at. */
const REACH = 40;

/**
 * The years of experience that a sentence asks for. A range counts as its lower end, and a choice as its lowest.
 * In "five years, including two as a manager" it is five.
 */
export function yearsAsked(text: string, isExperience: boolean): number | undefined {
  if (!isExperience && !ABOUT_WORK.test(text)) return undefined;
  let least: number | undefined;
  let previousEnd = 0;
  for (const { 0: span, 1: amount, 2: unit, index } of text.matchAll(SPAN)) {
    const end = index + span.length;
    if (NOT_A_MINIMUM.test(text.slice(Math.max(0, index - REACH), index))) continue;
    if (OTHER_SPAN.test(text.slice(end, end + REACH))) continue;
    const years = /^m/i.test(unit) ? Math.round((numberIn(amount) / 12) * 100) / 100 : numberIn(amount);
    const between = text.slice(previousEnd, index);
    if (least === undefined) least = years;
    else if (CHOICE.test(between) && !PART_OF_IT.test(between)) least = Math.min(least, years);
    previousEnd = end;
  }
  return least;
}

/** "6 months", "18 months", "2 years". */
export function timeInWords(years: number): string {
  return Number.isInteger(years) || years > 2 ? counted(years, "year") : counted(Math.round(years * 12), "month");
}

function numberIn(amount: string): number {
  const [word] = amount.toLowerCase().split(/[ (]/);
  if (word === "a") return 1;
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : Number(word);
}
