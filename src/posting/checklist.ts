import { lowestDegree } from "./degrees.ts";
import type { LabelledSegment } from "./label-posting.ts";
import { yearsAsked } from "./years.ts";

/** What a posting asks of a candidate. Each `sentence`, and each entry of the lists, is an index into the posting. */
export interface Checklist {
  /** The fewest years that meet every must-have sentence. A range, or a choice within a sentence, counts as its lowest. */
  years?: { least: number; sentence: number };
  /** The lowest degree that a must-have sentence accepts. */
  degree?: { level: string; sentence: number };
  mustHave: number[];
  niceToHave: number[];
}

const OPTIONAL =
  /\b(?:prefer(?:red|ably|able|ence)?|desirable|desired|ideally|advantage(?:ous)?|an asset|(?:a|big|huge|strong|definite) (?:plus|bonus)|nice[ -]to[ -]have|good to have|beneficial|helpful|welcomed?|optional)\b|\bnot (?:required|essential|necessary|mandatory|needed)\b/i;
const REQUIRED = /(?<!not )\b(?:required|requires?|must|essential|mandatory|minimum)\b/i;
const WAIVED = /^no\b.{0,60}\b(?:required|needed|necessary)\b/i;
/** "Preferably in retail" and "(BSN preferred)" soften only themselves. */
const ASIDE = /\([^()]{0,200}\)|(?<=\S,? )(?:preferably|ideally|with (?:a )?preference)\b[^;]*/gi;

export function buildChecklist(sentences: LabelledSegment[]): Checklist {
  const checklist: Checklist = { mustHave: [], niceToHave: [] };
  let lowestRank = Number.POSITIVE_INFINITY;
  sentences.forEach((segment, sentence) => {
    if (segment.label === null || segment.label === "Responsibility" || WAIVED.test(segment.text)) return;
    const demand = requiredPart(segment);
    (demand ? checklist.mustHave : checklist.niceToHave).push(sentence);

    const spans = yearsAsked(demand, segment.label === "Experience");
    const least = /\bor\b(?! more)/i.test(demand) ? Math.min(...spans) : spans[0];
    if (spans.length > 0 && least > (checklist.years?.least ?? -1)) checklist.years = { least, sentence };

    const degree = lowestDegree(demand);
    if (degree && degree.rank < lowestRank) {
      checklist.degree = { level: degree.level, sentence };
      lowestRank = degree.rank;
    }
  });
  return checklist;
}

/** The sentence without what it only prefers, which may leave nothing. */
function requiredPart({ text, layout }: LabelledSegment): string {
  if (layout.preferred && !/\b(?:required|must)\b/i.test(text.replace(OPTIONAL, ""))) return "";
  const core = text.replace(ASIDE, (aside) => (OPTIONAL.test(aside) && !/^\((?:\w+ )?\w+\)$/.test(aside) ? "" : aside));
  return core
    .split(/;|(?<=\brequired),| - /i)
    .filter((clause) => !OPTIONAL.test(clause) || REQUIRED.test(clause))
    .join(";")
    .trim();
}
