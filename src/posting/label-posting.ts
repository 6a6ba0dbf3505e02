import type { Classifier, Leaning, Prediction } from "../model/classifier.ts";
import { LABELS, type Label, NONE, VOTE_LABELS, type VoteLabel } from "../model/labels.ts";
import { isConditionOfHire } from "./conditions.ts";
import { ASIDE, kindOf, kindsInContext, type Odds } from "./kinds.ts";
import { anyOf, plainWords } from "./patterns.ts";
import { asksOfCandidate, type Section } from "./sections.ts";
import type { Segment } from "./split-posting.ts";
import { titleLine } from "./title.ts";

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
  unsure?: boolean;
  runnerUp: Label | null;
}

export interface LabelledSegment extends Segment, Required<Answer> {}

interface Reading {
  /** The set-aside model's probabilities. */
  opinion: readonly number[];
  rules: Leaning<VoteLabel>[];
}

const NONE_COLUMN = VOTE_LABELS.indexOf(NONE);
const HEADING: Answer = { label: null, confidence: 1, runnerUp: null };

/** Hiding a real requirement is worse than showing a line of blurb. */
const SET_ASIDE_ABOVE = 0.7;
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

/** A condition of hire is most likely a Requirement, whatever stands around it. */
const CONDITION_EVIDENCE = LABELS.map((label) => (label === "Requirement" ? Math.log(20) : 0));
/** Among the benefits, a course that the employer pays for reads like a qualification but is a perk. */
const PAID_FOR = anyOf(`
  (?:fully|part|company|employer)[ -](?:funded|sponsored), ^(?:an? )?(?:funded|sponsored), paid for,
  (?:support|funding|opportunit(?:y|ies)) (?:to (?:study|gain|complete)|towards?)`);
const LEAST_ASIDE_IF_PAID_FOR = 0.8;
/** In anything shorter, a line such as "Registered Nurse" may be what is asked for. */
const FEWEST_UNDER_TITLE = 3;

/** Gives each sentence a class or sets it aside, from its own words, its section and its neighbours. */
export function labelPosting(segments: Segment[], models: PostingModels): LabelledSegment[] {
  const readings = segments.map((segment) => read(segment, models));
  const kinds = kindsInContext(
    segments.map(({ layout }) => layout),
    readings.map(({ opinion }) => opinion),
  );
  const title = segments.length > FEWEST_UNDER_TITLE ? titleLine(segments) : -1;
  const { unsureBelow } = models.classes.settings;

  const answerFor = ({ text, layout }: Segment, at: number): Answer => {
    const { opinion, rules } = readings[at];
    if (layout.heading || at === title) return HEADING;
    // Where the team's votes have made a rule, the rule decides and not the surroundings.
    if (rules.length > 0 || segments.length === 1) {
      return answerAlone(models.classes.predict(text), opinion[NONE_COLUMN], rules.some(rulesOut));
    }
    const isPerk = layout.section === "background" && PAID_FOR.test(text);
    const aside = Math.max(kinds[at][ASIDE], isPerk ? LEAST_ASIDE_IF_PAID_FOR : 0);
    if (aside >= SURELY_CONTENT_BELOW && isConditionOfHire(text))
      return models.classes.predict(text, CONDITION_EVIDENCE);
    return answerInContext(models.classes.predict(text, classEvidence(opinion, kinds[at], layout.section)), aside);
  };
  return segments.map((segment, at) => {
    const { label, confidence, runnerUp, unsure } = answerFor(segment, at);
    // By itself, a sentence of unknown words is unsure at any confidence. In a posting, the confidence has more to go on.
    const isUnsure = confidence < unsureBelow || (segments.length === 1 && unsure === true);
    return { text: segment.text, layout: segment.layout, label, confidence, unsure: isUnsure, runnerUp };
  });
}

/**
 * Votes against "a funded degree" must not hide the duty "manage funded projects". So a clear sentence among duties or
 * qualifications is read without the words of a "none of these" rule, which then stands only if the rest agrees.
 */
function read({ text, layout }: Segment, { classes, relevance }: PostingModels): Reading {
  const rules = [...classes.leanings([text]), ...relevance.leanings([text])];
  const isAmongContent = layout.section === "duties" || asksOfCandidate(layout.section);
  if (isAmongContent && rules.some(rulesOut) && !classes.predict(text).unsure) {
    const ruledWords = new Set(rules.filter(rulesOut).flatMap(({ phrase }) => plainWords(phrase)));
    const rest = plainWords(text).filter((word) => !ruledWords.has(word));
    const opinion = relevance.predict(rest.join(" ")).probabilities;
    if (opinion[NONE_COLUMN] <= SET_ASIDE_ABOVE) return { opinion, rules: rules.filter((rule) => !rulesOut(rule)) };
  }
  return { opinion: relevance.predict(text).probabilities, rules };
}

function rulesOut({ label }: Leaning<VoteLabel>): boolean {
  return label === NONE;
}

/** The surer a sentence's class, the more it takes to set it aside, unless the team has ruled its like out. */
function answerAlone(prediction: Prediction<Label>, aside: number, ruledOut: boolean): Answer {
  const threshold = ruledOut ? 0.5 : (1 + prediction.confidence) / 2;
  return aside > threshold ? setAside(aside, prediction.label) : prediction;
}

function answerInContext(prediction: Prediction<Label>, aside: number): Answer {
  const { label, confidence } = prediction;
  if (aside > SET_ASIDE_ABOVE) return setAside(aside, label);
  return aside < SURELY_CONTENT_BELOW ? prediction : { label, confidence: confidence * (1 - aside), runnerUp: null };
}

function setAside(confidence: number, runnerUp: Label): Answer {
  return { label: null, confidence, runnerUp };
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
