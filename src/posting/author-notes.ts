import type { Checklist } from "./checklist.ts";
import type { LabelledSegment } from "./label-posting.ts";
import { anyOf } from "./patterns.ts";

/** Less than this is an excerpt, and what it lacks says nothing about the posting. */
const FEWEST_SENTENCES = 6;
/** About one real posting in twelve has more. */
const MANY_MUST_HAVES = 15;
const PAST_ENTRY_LEVEL = 3;

const PAY_FIGURE = anyOf(String.raw`
  (?:[A-Z]{0,2}[$£€₹]|USD|GBP|EUR|CAD|AUD|INR) ?\d[\d,.]{0,12}(?![\d,.]|\W{0,2}(?:[mb]illion|[mb]n?\b))\w*,
  \d[\d,.]{0,12}k? ?(?:[$£€]|USD|GBP|EUR|dollars|(?:/|per |an )(?:hour|hr|annum)),
  (?:salary|pay|wage|compensation|rate)\b[^.\d]{0,20}(?!40[13])(?:\d{2,3}(?:,\d{3}|k|\.\d\d)|\d{5,6})`);
/** A published scale tells a candidate the pay: teachers' MPS/UPS, NHS Band 5, federal GS-12. */
const PAY_SCALE =
  /\b(?:MPS|UPS ?[1-3]|MPR|UPR|NJC|GS[- ]?\d{1,2}|SCP ?\d{1,2}|Band [1-9][a-d]?|M[1-6] ?(?:[-–]|to) ?[MU][1-6])\b/;
const NAMED_SCALE = anyOf(String.raw`
  (?:main|upper|leadership) (?:pay )?(?:scale|range|spine), agenda for change,
  (?:salary|pay)\W{1,3}(?:band|grade|scale)\W{1,3}[a-z]?\d\d?`);
const ENTRY_LEVEL = /\bentry[ -]level (?:role|position|job|post|opportunity)\b/i;

/** Plain facts that the posting's author may want to act on. */
export function authorNotes(sentences: LabelledSegment[], { mustHave, niceToHave, years }: Checklist): string[] {
  if (sentences.length < FEWEST_SENTENCES || sentences.every(({ label }) => label === null)) return [];
  const says = (pattern: RegExp): boolean => sentences.some(({ text }) => pattern.test(text));
  const notes: string[] = [];
  if (!sentences.some(({ label }) => label === "Responsibility")) notes.push("No duties are listed.");
  if (mustHave.length + niceToHave.length === 0) notes.push("No qualifications are listed.");
  if (![PAY_FIGURE, PAY_SCALE, NAMED_SCALE].some(says)) notes.push("No pay figure is given.");
  if (mustHave.length > MANY_MUST_HAVES)
    notes.push(`There are ${mustHave.length} must-haves, more than most postings list.`);
  if (years && years.least >= PAST_ENTRY_LEVEL && says(ENTRY_LEVEL)) {
    notes.push(`The job is called entry level, but asks for ${years.least} years of experience.`);
  }
  return notes;
}
