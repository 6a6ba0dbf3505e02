import { anyOf } from "./patterns.ts";

export interface Degree {
  level: string;
  /** Higher for a higher degree. */
  rank: number;
}

const BACHELORS = "Bachelor's degree";

/** From lowest to highest. */
const DEGREES: { level: string; name: RegExp; shortForm?: RegExp }[] = [
  { level: "GCSEs", name: anyOf("gcses?") },
  {
    level: "High school diploma",
    name: anyOf(String.raw`
      (?:high[ -]?school|secondary school|h\.?s\.?) ?(?:diploma|degree|graduate|or equivalent), g\.?e\.?d,
      (?:completion of|completed|graduation from) (?:an? )?(?:\w+ )?high school, ^high school(?: education)?\W*$`),
  },
  { level: "A levels", name: anyOf("a-levels?, a levels(?! of), to a level(?! of| that)") },
  {
    level: "Associate degree",
    name: anyOf(`
      associate['’]s, associates?['’]? (?:degree|or bachelor\\w*|of (?:applied|arts|science)),
      (?:2|two)[ -]year (?:college |technical )?degree`),
    shortForm: /\b(?:ADN|AAS|AA)\b/,
  },
  {
    level: BACHELORS,
    name: anyOf(`
      bachelors?, (?:baccalaureate|undergraduate|university|honours|(?:4|four)[ -]year(?: college)?) degree`),
    shortForm: /\bB\.?(?:Sc?|A|Eng|Ed|Tech|FA|BA|S[NWE]E?)\b/,
  },
  {
    level: "Master's degree",
    name: anyOf(`
      master['’]s, masters['’]?(?= in | or |/|\\W+preferred|\\W+required), masters?['’]? degree,
      master of (?:science|arts|business|social|education|fine|public), (?:post-?graduate|graduate|advanced) degree`),
    shortForm: /\bM\.?(?:Sc|BA|Eng|Ed|FA|SN|SW|PH)\b|\bM\.?[SA]\b(?! (?:Office|Excel|Word|Project|SQL))/,
  },
  {
    level: "Doctorate",
    name: anyOf(String.raw`doctorate, doctoral degree, ph\.? ?d, juris doctor, doctor of`),
    shortForm: /\b(?:J\.?D|Pharm\.?D|Ed\.?D|Psy\.?D|DNP|DVM|DPT|DDS)\b/,
  },
];

const ANY_DEGREE = /(?<!\d[ -]|high |some )\bdegree\b(?! of)/i;

/**
 * The lowest degree that a text names. Short forms count only where the subject is education, since a BA may be a
 * business analyst. A degree of no stated level ranks with a bachelor's.
 */
export function lowestDegree(text: string, isEducation: boolean): Degree | undefined {
  const saysDegree = ANY_DEGREE.test(text);
  const trustShortForms = isEducation || saysDegree || /^[BM]\.?[A-Z]/.test(text);
  const rank = DEGREES.findIndex(
    ({ name, shortForm }) => name.test(text) || (trustShortForms && shortForm?.test(text)),
  );
  if (rank >= 0) return { level: DEGREES[rank].level, rank };
  return saysDegree ? { level: "Degree", rank: DEGREES.findIndex(({ level }) => level === BACHELORS) } : undefined;
}
