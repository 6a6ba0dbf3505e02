import { lowestDegree } from "./degrees.ts";
import type { LabelledSegment } from "./label-posting.ts";
import { requiredPart } from "./required-part.ts";
import { yearsAsked } from "./years.ts";

/** What a posting asks of a candidate. Each `sentence`, and each entry of the lists, is an index into the posting. */
export interface Checklist {
  /** The fewest years of experience that meet every must-have: the highest of their minimums. */
  years?: { least: number; sentence: number };
  /** The lowest degree that a must-have accepts. */
  degree?: { level: string; sentence: number };
  mustHave: number[];
  niceToHave: number[];
}

/** "No experience required" asks for nothing. */
const WAIVED = /^no\b[^,;]{0,60}\b(?:required|needed|necessary)\b/i;

export function buildChecklist(sentences: LabelledSegment[]): Checklist {
  const checklist: Checklist = { mustHave: [], niceToHave: [] };
  let lowestRank = Number.POSITIVE_INFINITY;
  sentences.forEach((segment, sentence) => {
    const { label, text } = segment;
    if (label === null || label === "Responsibility" || WAIVED.test(text)) return;
    const demand = requiredPart(segment);
    (demand ? checklist.mustHave : checklist.niceToHave).push(sentence);

    const least = yearsAsked(demand, label === "Experience");
    if (least !== undefined && least > (checklist.years?.least ?? -1)) checklist.years = { least, sentence };

    const degree = lowestDegree(demand, label === "Education");
    if (degree && degree.rank < lowestRank) {
      checklist.degree = { level: degree.level, sentence };
      lowestRank = degree.rank;
    }
  });
  return checklist;
}
