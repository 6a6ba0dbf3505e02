import { anyOf } from "./patterns.ts";
import type { Segment } from "./split-posting.ts";

const OPTIONAL = anyOf(`
  prefer(?:r?ed|ably|able|ence)?, desirable, desired, ideally, an? (?:\\w+ )?(?:advantage|asset|plus|bonus),
  advantageous, pluses, bonus points, (?:nice|good)[ -]to[ -]have,
  (?:is|are|be) (?:\\w+ )?(?:beneficial|helpful|useful|welcomed?), (?:helpful|beneficial)\\W*$, optional,
  recommended, not (?:required|essential|necessary|mandatory|needed|a must)`);
const REQUIRED = anyOf("(?<!not |not a )(?:required|requires?|must|essential|mandatory), is a minimum");
/** An offer, which asks for nothing: "full training given", "but we will teach you". */
const REASSURANCE = anyOf(String.raw`
  ^\W*(?:(?:but|as|though|although) )?(?:\w+ )?training (?:is |will be |can be )?(?:given|provided|offered|available),
  ^\W*(?:(?:but|as|though|although) )?(?:we )?(?:will|can|we['’]ll) (?:train|teach)(?: you)?\W*$`);

/** Wording that softens only its own phrase: "ideally in retail", "(BSN preferred)". */
const SOFT_PHRASE = /\([^()]{1,200}\)|(?<=\w\W{1,3})(?:preferably|ideally|with (?:a )?preference)\b[^;]*/gi;
/** A bracket that softens the whole sentence: "(preferred)", "(a plus, not required)". */
const SOFT_REMARK =
  /^\((?:strongly |highly |is )?(?:prefer(?!ably)|desir|optional|not |nice|an? \w+\W*(?:\)|not|but))/i;
/** "Two years in a salon, colour work preferred" is two clauses, but "French, German or Dutch preferred" is one. */
const CLAUSE_BREAK =
  /;|(?<=\p{L}) [-–] |(?<=\brequired),|(?<=^[^,]{15,120}),(?= (?!but|prefer)(?![^,]{0,60}\b(?:or|and)\b)[^,]{12,60}$)/iu;

/** The sentence without what it only prefers, which may leave nothing. */
export function requiredPart({ text, layout }: Segment): string {
  if (layout.preferred && !REQUIRED.test(text)) return "";
  return text
    .replace(SOFT_PHRASE, (phrase) => (OPTIONAL.test(phrase) && !SOFT_REMARK.test(phrase) ? "" : phrase))
    .split(CLAUSE_BREAK)
    .reduce(attachRemark, [])
    .filter((clause) => REQUIRED.test(clause) || !(OPTIONAL.test(clause) || REASSURANCE.test(clause)))
    .join(";")
    .trim();
}

export function isReassurance(text: string): boolean {
  return REASSURANCE.test(text) && !REQUIRED.test(text);
}

/** Whether a text says in so many words that something is required. */
export function insists(text: string): boolean {
  return REQUIRED.test(text);
}

/** In "Forklift licence - preferred", the second clause is only a remark on the first. */
function attachRemark(clauses: string[], clause: string): string[] {
  const isRemark = clauses.length > 0 && SOFT_REMARK.test(`(${clause.trim().replace(/\.$/, "")})`);
  if (isRemark && clause.length < 32) clauses[clauses.length - 1] += ` ${clause}`;
  else clauses.push(clause);
  return clauses;
}
