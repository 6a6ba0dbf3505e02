import type { Checklist } from "./checklist.ts";
import type { LabelledSegment } from "./label-posting.ts";

/** Less than this is an excerpt, and what it lacks says nothing about the posting. */
const FEWEST_SENTENCES = 6;
const MANY_MUST_HAVES = 15;

const MONEY =
  /[$£€₹] ?\d|\b(?:USD|GBP|EUR|CAD|AUD|INR) ?\d|\d ?(?:k|USD|GBP|EUR|dollars)\b(?<!40[13] ?k)|\d(?:\/| per | an )(?:hour|hr|year|yr|annum|day)\b/i;

/** Plain facts that the posting's author may want to act on. */
export function authorNotes(sentences: LabelledSegment[], checklist: Checklist): string[] {
  if (sentences.length < FEWEST_SENTENCES) return [];
  const notes: string[] = [];
  if (!sentences.some(({ label }) => label === "Responsibility")) notes.push("No duties are listed.");
  if (!sentences.some(({ text }) => MONEY.test(text))) notes.push("No pay is given.");
  if (checklist.mustHave.length > MANY_MUST_HAVES) notes.push(`There are ${checklist.mustHave.length} must-haves.`);
  return notes;
}
