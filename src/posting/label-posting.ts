import type { Classifier } from "../model/classifier.ts";
import { LABELS, type Label } from "../model/labels.ts";
import { ASIDE, kindOf, kindsInContext, type Odds } from "./context.ts";
import type { Relevance } from "./relevance.ts";
import type { Section } from "./sections.ts";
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

/** Hiding a real requirement is worse than showing a line of blurb. */
const SET_ASIDE_ABOVE = 0.7;
const SURELY_ASIDE_ABOVE = 0.8;
const SURELY_CONTENT_BELOW = 0.4;

const NAMED_BY_SECTION: Partial<Record<Section, Label[]>> = {
  education: ["Education"],
  experience: ["Experience"],
  skills: ["Skill", "SoftSkill"],
  conditions: ["Requirement"],
};
const NAMED_ODDS = 2;

/** No class is ruled out by evidence alone, so that votes can always win. */
const LEAST_SHARE = 0.005;

/** Gives each sentence a class or sets it aside, from its own words, its section and its neighbours. */
export function labelPosting(segments: Segment[], models: PostingModels): LabelledSegment[] {
  const alone = segments.length === 1;
  const opinions = segments.map(({ text }) => models.relevance.predict(text).probabilities);
  const layouts = segments.map(({ layout }) => layout);
  const kinds = kindsInContext(layouts, opinions);
  return segments.map(({ text, layout }, at) => {
    if (layout.heading) return { text, layout, label: null, confidence: 1, unsure: false, runnerUp: null };
    const evidence = alone ? undefined : classEvidence(opinions[at], kinds[at], layout.section);
    const { label, confidence, unsure, runnerUp } = models.classes.predict(text, evidence);
    const aside = kinds[at][ASIDE];
    // A sentence sent by itself was most likely sent to be classified: the surer its class, the more it takes.
    if (aside > (alone ? (1 + confidence) / 2 : SET_ASIDE_ABOVE)) {
      return { text, layout, label: null, confidence: aside, unsure: aside < SURELY_ASIDE_ABOVE, runnerUp: label };
    }
    if (alone || aside < SURELY_CONTENT_BELOW) return { text, layout, label, confidence, unsure, runnerUp };
    return { text, layout, label, confidence: confidence * (1 - aside), unsure: true, runnerUp: null };
  });
}

/** Log-odds for the six classes: the set-aside model's own opinion, with each kind rescaled to what context made it. */
function classEvidence(opinion: readonly number[], kinds: Odds, section: Section): number[] {
  return LABELS.map((label, column) => {
    const kind = kindOf(label);
    const ofKind = LABELS.reduce((sum, other, at) => (kindOf(other) === kind ? sum + opinion[at] : sum), 1e-9);
    const share = ((opinion[column] / ofKind) * kinds[kind]) / (1 - kinds[ASIDE] + 1e-9);
    return Math.log((share + LEAST_SHARE) * (NAMED_BY_SECTION[section]?.includes(label) ? NAMED_ODDS : 1));
  });
}
