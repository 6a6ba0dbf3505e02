/** From lowest to highest. Short forms are matched in capitals only, since "ms" and "ba" are also other things. */
const DEGREES: { level: string; name: RegExp; shortForm?: RegExp }[] = [
  { level: "GCSEs", name: /\bgcses?\b/i },
  {
    level: "High school diploma",
    name: /\b(?:high ?school|secondary school|h\.?s\.?) ?(?:diploma|degree|graduat|education|or equiv|or ged|\/)|\b(?:completion of|completed|graduation from) (?:a )?high school/i,
    shortForm: /\bG\.?E\.?D\b/,
  },
  { level: "A levels", name: /\ba-levels?\b/i, shortForm: /\bA [Ll]evels\b/ },
  {
    level: "Associate degree",
    name: /\bassociate(?:['’]s|s?['’]? (?:degree|or bachelor|of (?:applied|arts|science)))|\b(?:2|two)[ -]year (?:college |technical )?degree/i,
    shortForm: /\b(?:ADN|AAS|AA(?= degree| or|\/))\b/,
  },
  {
    level: "Bachelor's degree",
    name: /\bbachelor|\bbaccalaureate degree|\b(?:undergraduate|college|university|honours|(?:4|four)[ -]year) degree|\bdegree[ -](?:level|educated|qualified)/i,
    shortForm: /\b(?:B\.?(?:Sc?|A|Eng|Ed|Tech|FA|BA)|BS[NWE]E?)\b/,
  },
  {
    level: "Master's degree",
    name: /\bmaster(?:['’]s|s['’]?(?= degree| in | or |\/| preferred| required)| degree| of (?:science|arts|business|social|education|fine|public))|\b(?:post-?graduate|graduate|advanced) degree/i,
    shortForm: /\b(?:M\.?(?:Sc|BA|Eng|Ed|FA|SN|SW|PH)\b|M\.?[SA]\b\.?(?= in | or | degree|\/[A-Z]))/,
  },
  {
    level: "Doctorate",
    name: /\bdoctora(?:te|l degree)|\bph\.? ?d\b|\bjuris doctor|\bdoctor of\b/i,
    shortForm: /\b(?:J\.?D\b\.?(?= degree| from| or)|Pharm\.?D|Ed\.?D|Psy\.?D|DNP|DVM|DPT|DDS)\b/,
  },
];

const ANY_DEGREE =
  /\b(?:a|relevant|related) degree\b(?! of)|^degree\b(?! of)|\bdegree (?:in|or equivalent|required)\b/i;

export interface Degree {
  level: string;
  /** Higher for a higher degree. */
  rank: number;
}

/** The lowest degree that a text names. A degree of no stated level ranks with a bachelor's. */
export function lowestDegree(text: string): Degree | undefined {
  const rank = DEGREES.findIndex(({ name, shortForm }) => name.test(text) || shortForm?.test(text));
  if (rank >= 0) return { level: DEGREES[rank].level, rank };
  if (!ANY_DEGREE.test(text)) return undefined;
  return { level: "Degree", rank: DEGREES.findIndex(({ level }) => level.startsWith("Bachelor")) };
}
