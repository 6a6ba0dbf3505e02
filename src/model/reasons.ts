export interface Support {
  phrase: string;
  /** How far it puts one class ahead of the average class. */
  lead: number;
}

const MOST_REASONS = 4;
const LONGEST_REASON = 40;
const LEAST_SHARE_OF_BEST = 0.15;

// "Knowledge of" reads well, but "of", "of Python" and "Python and" do not: their weight goes to the word beside them.
const JOINING = "a|an|the|and|or|is|are|be|as|that";
const LEADING_FILLER = new RegExp(`^(?:(?:${JOINING}|of|in|to|with|for|on|at|by|from)(?: |$))+`, "i");
const TRAILING_FILLER = new RegExp(` (?:${JOINING})$`, "i");

/** The best-supported phrases, strongest first, with no word given twice. */
export function chooseReasons(supports: Support[]): string[] {
  const merged = new Map<string, Support>();
  for (const support of supports) {
    const phrase = support.phrase.replace(LEADING_FILLER, "").replace(TRAILING_FILLER, "");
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
