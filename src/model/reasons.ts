import { eng } from "stopword";

export interface Support {
  phrase: string;
  /** How far it puts one class ahead of the average class. */
  lead: number;
}

const MOST_REASONS = 4;
const LONGEST_REASON = 40;
const LEAST_SHARE_OF_BEST = 0.15;

const FILLERS = new Set([...eng, "when", "per"].filter((word) => word !== "must" && word !== "should"));
const GOOD_ENDINGS = new Set(["of", "to", "in", "with"]);

/** The best-supported phrases, strongest first, with no word given twice. */
export function chooseReasons(supports: Support[]): string[] {
  const merged = new Map<string, Support>();
  for (const support of supports) {
    const phrase = withoutFillers(support.phrase);
    const earlier = merged.get(phrase.toLowerCase());
    if (earlier) earlier.lead += support.lead;
    else if (phrase !== "" && phrase.length <= LONGEST_REASON) merged.set(phrase.toLowerCase(), { ...support, phrase });
  }

  const ranked = [...merged].filter(([, { lead }]) => lead > 0).sort(([, a], [, b]) => b.lead - a.lead);
  const given = new Set<string>();
  const reasons: string[] = [];
  for (const [key, { phrase, lead }] of ranked) {
    const words = key.split(/[ ,/-]+/);
    if (lead < LEAST_SHARE_OF_BEST * ranked[0][1].lead || words.some((word) => given.has(word))) continue;
    for (const word of words) given.add(word);
    reasons.push(phrase);
  }
  return reasons.slice(0, MOST_REASONS);
}

/** "Knowledge of" reads well, but "of", "of Python" and "Python and" do not. */
function withoutFillers(phrase: string): string {
  // Only the first letter is lowered, so that "It" is a filler and "IT" is not.
  const isFiller = (word: string): boolean => FILLERS.has(word.charAt(0).toLowerCase() + word.slice(1));
  const [first, second] = phrase.split(" ");
  if (second === undefined) return isFiller(first) ? "" : phrase;
  if (isFiller(first)) return withoutFillers(second);
  return isFiller(second) && !GOOD_ENDINGS.has(second) ? first : phrase;
}
