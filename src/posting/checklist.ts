import { isConditionOfHire, namesCredential } from "./conditions.ts";
import { lowestDegree } from "./degrees.ts";
import type { LabelledSegment } from "./label-posting.ts";
import { insists, isReassurance, requiredPart } from "./required-part.ts";
import { asksOfCandidate } from "./sections.ts";
import { yearsAsked } from "./years.ts";

/** What a posting asks of a candidate. Each `sentence`, and each entry of the lists, is an index into the posting. */
export interface Checklist {
  /** The fewest years of experience that meet every must-have: the highest of their minimums. */
  years?: { least: number; sentence: number };
  /** The lowest degree that meets every must-have. */
  degree?: { level: string; sentence: number };
  /** The must-haves that ask for a licence, a registration, a certification or a background check. */
  licences: number[];
  mustHave: number[];
  niceToHave: number[];
}

interface Minimum {
  rank: number;
  sentence: number;
}

/** "No experience required" asks for nothing. */
const WAIVED = /^no\b[^,;]{0,60}\b(?:required|needed|necessary)\b/i;
const START_DATE =
  /^(?:(?:\w+ )?start(?:ing)? date|(?:required|to start|start(?:ing)?):? (?:from |for |in |on )?(?:\d\w* )?(?:jan|feb|march|apr|may|june|july|aug|sept|oct|nov|december|easter|asap|as soon))/i;
const OPENS_ALTERNATIVE = /^\W*(?:or|alternatively)\b/i;
const AWAITS_ALTERNATIVE = /\bor\W{0,3}$/i;

export function buildChecklist(sentences: LabelledSegment[]): Checklist {
  const checklist: Checklist = { licences: [], mustHave: [], niceToHave: [] };
  const spans: Minimum[] = [];
  const degrees: (Minimum & { level: string })[] = [];
  sentences.forEach((segment, sentence) => {
    const { label, text } = segment;
    if (label === null || label === "Responsibility") return;
    if (WAIVED.test(text) || START_DATE.test(text) || isReassurance(text)) return;
    if (segment.layout.section === "background" && !isClearlyAsked(segment)) return;
    const demand = requiredPart(segment);
    const least = yearsAsked(demand, label === "Experience");
    const degree = lowestDegree(demand, label === "Education");
    const isLicence = namesCredential(demand);
    if (least !== undefined) spans.push({ rank: least, sentence });
    if (degree) degrees.push({ ...degree, sentence });
    if (isLicence) checklist.licences.push(sentence);
    if (!demand) checklist.niceToHave.push(sentence);
    else if (least !== undefined || degree || isLicence || isClearlyAsked(segment)) checklist.mustHave.push(sentence);
  });

  const choices = choicesOf(sentences);
  const [years, degree] = [strictest(spans, choices), strictest(degrees, choices)];
  if (years) checklist.years = { least: years.rank, sentence: years.sentence };
  if (degree) checklist.degree = { level: degree.level, sentence: degree.sentence };
  return checklist;
}

/** A stray line, such as a slogan, can get a class without being asked of anyone. */
function isClearlyAsked({ text, layout, unsure }: LabelledSegment): boolean {
  return !unsure || asksOfCandidate(layout.section) || insists(text) || isConditionOfHire(text);
}

/** A number for each sentence, shared by those that an "or" joins. */
function choicesOf(sentences: LabelledSegment[]): number[] {
  let choice = 0;
  return sentences.map(({ text }, at) =>
    OPENS_ALTERNATIVE.test(text) || AWAITS_ALTERNATIVE.test(sentences[at - 1]?.text ?? "") ? choice : ++choice,
  );
}

/** The highest minimum, where alternatives count as their lowest. */
function strictest<Found extends Minimum>(minimums: Found[], choices: number[]): Found | undefined {
  const easiest = new Map<number, Found>();
  for (const minimum of minimums) {
    const choice = choices[minimum.sentence];
    if (minimum.rank < (easiest.get(choice)?.rank ?? Number.POSITIVE_INFINITY)) easiest.set(choice, minimum);
  }
  return [...easiest.values()].sort((a, b) => b.rank - a.rank)[0];
}
