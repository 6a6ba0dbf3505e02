import type { Classifier } from "../../src/model/classifier.ts";
import { VOTE_LABELS, type VoteLabel } from "../../src/model/labels.ts";
import { ASIDE, DUTY, KINDS, type Kind, kindOf, kindsInContext, QUALIFICATION } from "../../src/posting/kinds.ts";
import type { Section } from "../../src/posting/sections.ts";
import type { Segment } from "../../src/posting/split-posting.ts";
import { isDutyVerb } from "../../src/posting/vocabulary.ts";
import { classByWording, kindByWording } from "./stock-wording.ts";

/** A label for each segment of a posting, or undefined where there is too little to go on. */
export type WeakLabels = (VoteLabel | undefined)[];

const KIND_BY_SECTION: Partial<Record<Section, Kind>> = {
  duties: DUTY,
  qualifications: QUALIFICATION,
  education: QUALIFICATION,
  experience: QUALIFICATION,
  skills: QUALIFICATION,
  conditions: QUALIFICATION,
  details: ASIDE,
  background: ASIDE,
};

/** Blurb often trails the last list with no heading of its own. */
const EMPLOYER_SPEAKS = /^(?:we|our|at|if you|please)\b|[!?]$/i;
const SURE_ENOUGH = 0.8;

/** Labels from headings and stock wording alone. */
export function labelByHeadings(segments: Segment[]): WeakLabels {
  return segments.map(({ text, layout }) => {
    const kind = kindByWording(text) ?? KIND_BY_SECTION[layout.section] ?? kindByOpening(text);
    return layout.heading || (kind !== ASIDE && EMPLOYER_SPEAKS.test(text)) ? undefined : labelOfKind(kind, text);
  });
}

/** Labels from a model that has not seen this employer, read in context. They reach text that has no heading. */
export function labelByModel(segments: Segment[], model: Classifier<VoteLabel>): WeakLabels {
  const predictions = segments.map(({ text }) => model.predict(text));
  const kinds = kindsInContext(
    segments.map(({ layout }) => layout),
    predictions.map(({ probabilities }) => probabilities),
  );
  return segments.map(({ text, layout }, at) => {
    if (layout.heading) return undefined;
    const kind = kindByWording(text) ?? KINDS.find((kind) => kinds[at][kind] > SURE_ENOUGH);
    const { label, runnerUp } = predictions[at];
    return labelOfKind(kind, text) ?? [label, runnerUp].find((guess) => kindOf(guess) === kind);
  });
}

function kindByOpening(text: string): Kind | undefined {
  const [first, ...rest] = text.split(" ");
  return isDutyVerb(first) && rest.length > 4 && !/\b(?:you|your|us)\b/i.test(text) ? DUTY : undefined;
}

function labelOfKind(kind: Kind | undefined, text: string): VoteLabel | undefined {
  if (kind === QUALIFICATION) return classByWording(text);
  return VOTE_LABELS.find((label) => kindOf(label) === kind);
}
