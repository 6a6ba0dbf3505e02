import type { Classifier } from "../model/classifier.ts";
import { LABELS, type Label } from "../model/labels.ts";
import { contextOdds, multiply, type Odds } from "./context.ts";
import type { Section } from "./headings.ts";
import { RELEVANCES, type Relevance, relevanceOf } from "./relevance.ts";
import type { Segment } from "./split-posting.ts";

export interface PostingModels {
  classes: Classifier<Label>;
  relevance: Classifier<Relevance>;
}

export interface LabelledSegment extends Segment {
  /** Null for what is set aside. */
  label: Label | null;
  confidence: number;
  unsure: boolean;
  runnerUp: Label | null;
}

const ASIDE = RELEVANCES.indexOf("aside");
const SET_ASIDE_ABOVE = 0.5;
const SURE_ABOVE = 0.75;

const NAMED_BY_SECTION: Partial<Record<Section, Label[]>> = {
  education: ["Education"],
  experience: ["Experience"],
  skills: ["Skill", "SoftSkill"],
  conditions: ["Requirement"],
};
const NAMED_ODDS = 3;

/** Gives each sentence a class or sets it aside, from its own words, its section and its neighbours. */
export function labelPosting(segments: Segment[], models: PostingModels): LabelledSegment[] {
  const own = segments.map(({ text }) => models.relevance.predict(text).probabilities);
  const context = contextOdds(
    segments.map(({ layout }) => layout),
    own,
  );
  return segments.map((segment, index) => {
    if (segment.layout.heading) return { ...segment, label: null, confidence: 1, unsure: false, runnerUp: null };
    const belief = multiply(own[index], context[index]);
    const evidence = segments.length > 1 ? classEvidence(belief, segment.layout.section) : undefined;
    const { label, confidence, unsure, runnerUp } = models.classes.predict(segment.text, evidence);
    const aside = belief[ASIDE];
    if (aside > SET_ASIDE_ABOVE) {
      return { ...segment, label: null, confidence: aside, unsure: aside < SURE_ABOVE, runnerUp: label };
    }
    return { ...segment, label, confidence, unsure, runnerUp };
  });
}

function classEvidence(belief: Odds, section: Section): number[] {
  const content = 1 - belief[ASIDE] + 1e-9;
  return LABELS.map((label) => {
    const share = belief[RELEVANCES.indexOf(relevanceOf(label))] / content;
    return Math.log((share + 0.02) * (NAMED_BY_SECTION[section]?.includes(label) ? NAMED_ODDS : 1));
  });
}
