import { anyOf, plainWords } from "./patterns.ts";

/** What a heading says its sentences are about. */
export type Section =
  | "duties"
  | "qualifications"
  | "education"
  | "experience"
  | "skills"
  | "conditions"
  | "summary"
  | "details"
  | "background"
  | "unknown";

export interface Topic {
  section: Section;
  /** The heading says that what follows is wanted but not required. */
  preferred: boolean;
}

const YOU = "you(?:'ll| will| would| should| must)?";
const ASKED = "(?:education|experience|skills?|licen[cs]\\w+|certifi\\w+|requirements)";

/** The first that matches names the section. */
const CUES: [Section, RegExp][] = [
  [
    "background",
    anyOf(`
      benefits?, perks, rewards, package, offers?, in return, in it for, reasons to, why(?! you), we will$,
      we(?:'ll)? (?:provide|bring|give)$, ${YOU} (?:get|receive|enjoy|love|gain)(?! to), equal, eeo, eoe, diversity,
      inclusion, disclaimer, privacy, notice, accommodations?, safeguarding statement, (?<!who should )apply(?! if),
      applications?(?! develop| support), interview, (?:hiring|recruitment|selection) process, next steps,
      documents, who (?:we are|are we), we do, our (?:\\w+ )?(?:mission|vision|values|story|culture|commitment),
      life at, ^working (?:at|for|with us|here), do (?:now|next), our approach,
      ^(?:our|the|your new) (?:company|client|organi[sz]ation|school|trust)$,
      (?:additional|further|other) information,
      (?:company|organi[sz]ation) (?:description|overview|profile|background|summary|information),
      ^about(?! you| (?:the|this) (?:job|role|post|position|opportunity|candidate|person))`),
  ],
  [
    "duties",
    anyOf(`
      responsibilit(?:y|ies), responsible for, duties, accountabilities, functions?, tasks, deliverables,
      activities, day to day, a day in, typical day, scope of work, your impact, opportunity to$,
      will you (?:be )?do(?:ing)?, ${YOU} (?:be |get to )?(?:do|doing|up to|work(?:ing)? on),
      (?:role|job) (?:will )?(?:involves?|includes?|entails?), you(?:'ll| will)(?: be (?:required|expected) to)?$,
      will be (?:required|expected) to$`),
  ],
  [
    "qualifications",
    anyOf(`
      qualifications?, person specification, criteria, prerequisites, about (?:you|the candidate), who are you,
      you are$, your (?:profile|background), look(?:ing)? for, we(?:'re| are)? (?:need|require|want|prefer|seeking),
      ${YOU} (?:need|bring|have|possess), (?:ideal|right|successful|desired) (?:candidate|person),
      (?:good|great) fit, must haves?, (?:nice|good|great) to haves?, bonus points, it takes, stand out, pluses,
      ^the (?:person|candidate|individual)$, if(?: you(?:'re| also)?(?: are| have| had)?)?$,
      (?:education|experience|skills?)\\b.* (?!requirements)${ASKED}, ${ASKED} .*(?:education|experience|skills?)`),
  ],
  [
    "conditions",
    anyOf(`
      physical, work(?:ing)? (?:conditions|environment), environmental, travel, clearance, licen[cs](?:es?|ure),
      certifications?, certificates, conditions of employment, special requirements`),
  ],
  ["education", anyOf("education, educational, academic")],
  ["experience", anyOf("experience")],
  [
    "skills",
    anyOf("skills?, skillset, competenc(?:ies|e), abilities, knowledge, attributes, qualities, traits, tech stack"),
  ],
  [
    "qualifications",
    anyOf("requirements?, ^(?:highly )?(?:required|preferred|essential|desirable|desired|mandatory)$"),
  ],
  [
    "summary",
    anyOf(`
      summary, overview, description, purpose, objectives?, ^introduction$,
      (?:the|this|your(?: new)?) (?:role|job|position|post|opportunity)`),
  ],
  ["background", anyOf("(?:culture|values|mission)$")],
  [
    "details",
    anyOf(`
      salary, compensation, remuneration, pay, wages?, report(?:s|ing) to, ^(?:company|client|position|role)$,
      (?:locations?|rate|hours|schedule|shifts?|title|types?|department|duration|date|deadline|contract)$,
      (?:category|status|reference|ref|number|id|details|information|industry|level|grade)$`),
  ],
];

const PREFERRED = anyOf(`
  prefer(?:red|ences?)?, desirable, desired, (?:nice|good|great) to haves?, bonus, pluses, a plus,
  (?:great|better|nice) if, optional, stand out`);
const REQUIRED = anyOf("required, essential, minimum, must, mandatory");

/** Whether a section lists what is asked of the candidate. */
export function asksOfCandidate(section: Section): boolean {
  return ["qualifications", "education", "experience", "skills", "conditions"].includes(section);
}

export function topicOf(heading: string): Topic {
  const words = plainWords(heading).join(" ");
  const section = CUES.find(([, cue]) => cue.test(words))?.[0] ?? "unknown";
  return { section, preferred: PREFERRED.test(words) && !REQUIRED.test(words) };
}
