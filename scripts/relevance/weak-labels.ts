import type { Classifier } from "../../src/model/classifier.ts";
import { contextOdds, multiply } from "../../src/posting/context.ts";
import type { Section } from "../../src/posting/headings.ts";
import { RELEVANCES, type Relevance } from "../../src/posting/relevance.ts";
import type { Segment } from "../../src/posting/split-posting.ts";

/** A label for each segment of a posting, or undefined where there is too little to go on. */
export type WeakLabels = (Relevance | undefined)[];

const BY_SECTION: Partial<Record<Section, Relevance>> = {
  duties: "duty",
  qualifications: "qualification",
  education: "qualification",
  experience: "qualification",
  skills: "qualification",
  details: "aside",
  background: "aside",
};

/** Legal text, pay and the like often trail the last list with no heading of their own. */
const BOILERPLATE =
  /equal (?:employment )?opportunit|affirmative action|sexual orientation|reasonable accommodation|e-verify|401 ?\(?k|paid time off|(?:salary|pay|compensation) range|\$\d[\d,.]* ?(?:per |an |\/|-|–|to )|\bapply (?:now|today|online|here)|\bto apply[,:.]|\b(?:your|a) (?:resume|cv)\b|cover letter|https?:|www\.|job description|\bwe offer\b|^join (?:us|our)\b|\bfounded in\b|\bheadquartered\b|\bis a leading\b|\bour mission is\b/i;
const EMPLOYER_SPEAKS = /^(?:we|our|at \p{Lu}|if you|please)\b|[!?]$/iu;
const DUTY = /\b(?:will be|is|are) responsible for\b/i;
const QUALIFICATION = /^(?:must (?:be|have)|ability to|able to)\b|\bideal candidate (?:will|should|has|is)\b/i;
const SURE_ENOUGH = 0.8;

/** Labels from headings and stock wording alone. */
export function labelByHeadings(segments: Segment[]): WeakLabels {
  return segments.map(({ text, layout }) => {
    if (layout.heading) return undefined;
    if (BOILERPLATE.test(text)) return "aside";
    const label = BY_SECTION[layout.section];
    if (label !== "aside" && EMPLOYER_SPEAKS.test(text)) return undefined;
    if (DUTY.test(text)) return "duty";
    return QUALIFICATION.test(text) ? "qualification" : label;
  });
}

/** Labels from a model that has not seen this employer, read in context. They reach text that has no heading. */
export function labelByModel(segments: Segment[], model: Classifier<Relevance>): WeakLabels {
  const own = segments.map(({ text }) => model.predict(text).probabilities);
  const context = contextOdds(
    segments.map(({ layout }) => layout),
    own,
  );
  return segments.map(({ text, layout }, index) => {
    if (layout.heading) return undefined;
    if (BOILERPLATE.test(text)) return "aside";
    const belief = multiply(own[index], context[index]);
    return RELEVANCES.find((_, column) => belief[column] > SURE_ENOUGH);
  });
}
