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
  { level: "Law degree (JD)", name: anyOf("juris doctor(?:ate)?"), shortForm: /\bJ\.?D\b/ },
  {
    level: "Doctorate",
    name: anyOf(String.raw`doctorate, doctoral degree, ph\.? ?d, doctor of`),
    shortForm: /\b(?:Pharm\.?D|Ed\.?D|Psy\.?D|DNP|DVM|DPT|DDS)\b/,
  },
];

const ANY_DEGREE = /(?<!\d[ -]|high |some )\bdegree\b(?! of)/i;

const SCHOOL_LEVEL = "(?:GCSE|A[ -]level)s?";
/** "Teaching maths to GCSE and A level" and "PhD students" give the pupils' level, not the candidate's. */
const TAUGHT = new RegExp(
  anyOf(String.raw`
    (?:teach|(?<!in )teaching|taught|tutoring|delivering)(?! degree| qualification| certif| licen| assistant)(?: (?!(?:and|or|with|plus|requires?) )[\w'’-]+){1,6}(?:(?:,| and| or|/) ?${SCHOOL_LEVEL})?,
    (?:${SCHOOL_LEVEL}|degree|master['’]s|ph\.?d)(?: \w+)? (?:students|pupils|learners|classes|teaching experience)`),
  "gi",
);

/**
 * The lowest degree that a text asks for. Short forms count only where the subject is education, since a BA may be a
 * business analyst. A degree of no stated level ranks with a bachelor's.
 */
export function lowestDegree(demand: string, isEducation: boolean): Degree | undefined {
  const text = demand.replace(TAUGHT, "");
  const saysDegree = ANY_DEGREE.test(text);
  const trustShortForms = isEducation || saysDegree || /^[BM]\.?[A-Z]/.test(text);
  const rank = DEGREES.findIndex(
    ({ name, shortForm }) => name.test(text) || (trustShortForms && shortForm?.test(text)),
  );
  if (rank >= 0) return { level: DEGREES[rank].level, rank };
  return saysDegree ? { level: "Degree", rank: DEGREES.findIndex(({ level }) => level === BACHELORS) } : undefined;
}
