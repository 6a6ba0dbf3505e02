import type { Classifier, Prediction } from "../model/classifier.ts";
import { LABELS, type Label, NONE, VOTE_LABELS, type VoteLabel } from "../model/labels.ts";
import { ASIDE, kindOf, kindsInContext, type Odds } from "./kinds.ts";
import type { Section } from "./sections.ts";
import type { Segment } from "./split-posting.ts";

export interface PostingModels {
  classes: Classifier<Label>;
  /**
   * The set-aside model, whose classes are the six and "none of these". It has read postings from every industry, so it
   * also gives a second opinion on the class.
   */
  relevance: Classifier<VoteLabel>;
}

interface Answer {
  /** Null for what is set aside. */
  label: Label | null;
  confidence: number;
  unsure: boolean;
  runnerUp: Label | null;
}

export interface LabelledSegment extends Segment, Answer {}

const NONE_COLUMN = VOTE_LABELS.indexOf(NONE);
const HEADING: Answer = { label: null, confidence: 1, unsure: false, runnerUp: null };

/** Hiding a real requirement is worse than showing a line of blurb. */
const SET_ASIDE_ABOVE = 0.7;
const SURELY_ASIDE_ABOVE = 0.8;
const SURELY_CONTENT_BELOW = 0.4;

/** A heading such as "Education" makes the classes that it names NAMED_ODDS times as likely. */
const NAMED_BY_SECTION: Partial<Record<Section, Label[]>> = {
  education: ["Education"],
  experience: ["Experience"],
  skills: ["Skill", "SoftSkill"],
  conditions: ["Requirement"],
};
const NAMED_ODDS = 2;

/** No class is ruled out by evidence alone, so that a sentence can outweigh it. */
const LEAST_SHARE = 0.005;

/** Gives each sentence a class or sets it aside, from its own words, its section and its neighbours. */
export function labelPosting(segments: Segment[], models: PostingModels): LabelledSegment[] {
  const opinions = segments.map(({ text }) => models.relevance.predict(text).probabilities);
  const layouts = segments.map(({ layout }) => layout);
  const kinds = kindsInContext(layouts, opinions);
  return segments.map(({ text, layout }, at) => {
    if (layout.heading) return { text, layout, ...HEADING };
    const rules = [...models.classes.leanings([text]), ...models.relevance.leanings([text])];
    // Where the team's votes have made a rule, the rule decides and not the surroundings.
    if (rules.length > 0 || segments.length === 1) {
      const ruledOut = rules.some(({ label }) => label === NONE);
      return { text, layout, ...answerAlone(models.classes.predict(text), opinions[at][NONE_COLUMN], ruledOut) };
    }
    const prediction = models.classes.predict(text, classEvidence(opinions[at], kinds[at], layout.section));
    return { text, layout, ...answerInContext(prediction, kinds[at][ASIDE]) };
  });
}

/** The surer a sentence's class, the more it takes to set it aside, unless the team has ruled its like out. */
function answerAlone(prediction: Prediction<Label>, aside: number, ruledOut: boolean): Answer {
  const { label, confidence, unsure, runnerUp } = prediction;
  const threshold = ruledOut ? 0.5 : (1 + confidence) / 2;
  return aside > threshold ? setAside(aside, label) : { label, confidence, unsure, runnerUp };
}

function answerInContext({ label, confidence, unsure, runnerUp }: Prediction<Label>, aside: number): Answer {
  if (aside > SET_ASIDE_ABOVE) return setAside(aside, label);
  if (aside < SURELY_CONTENT_BELOW) return { label, confidence, unsure, runnerUp };
  return { label, confidence: confidence * (1 - aside), unsure: true, runnerUp: null };
}

function setAside(confidence: number, runnerUp: Label): Answer {
  return { label: null, confidence, unsure: confidence < SURELY_ASIDE_ABOVE, runnerUp };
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
