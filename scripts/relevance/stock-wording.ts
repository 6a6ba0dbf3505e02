// Rough rules that seed the training labels. They never see a user's text: the model generalises from them.
import type { Label } from "../../src/model/labels.ts";
import { ASIDE, DUTY, type Kind, QUALIFICATION } from "../../src/posting/kinds.ts";
import { anyOf } from "../../src/posting/patterns.ts";

/** Like `anyOf`, but a pattern may be just the start of a word. */
function anyStem(patterns: string): RegExp {
  return anyOf(`(?:${patterns.trim()})\\w*`);
}

const DOING =
  "assist|support|manag|lead|overse|develop|design|build|creat|coordinat|collaborat|perform|conduct|maintain|ensur|" +
  "monitor|review|train|writ|run|own|guid|mentor|partner|research|identif|operat|engag|contribut|establish|" +
  "prepar|handl|deliver|teach|driv|plan|implement|analy[sz]|supervis|execut|serv|provid|work(?:ing)? (?:closely|directly)";

const KIND_CUES: [Kind, RegExp][] = [
  [
    ASIDE,
    anyStem(String.raw`
      equal (?:employment )?opportunit, affirmative action, sexual orientation, reasonable accommodation, 401 ?\(?k,
      paid time off, (?:salary|pay|compensation) range, \$[\d,.]+ ?(?:per |an |/|[-–] ?\$),
      apply (?:now|today|online|here), ^to apply, (?:your|a) (?:resume|cv)\b, cover letter, https?:, www\.,
      this job description, we offer\b, ^join (?:us|our)\b, (?:founded|established) in \d, headquartered,
      is a leading, our mission is, ^this is a (?:full|part|contract),
      ^(?:this|the) (?:role|position) (?:will )?reports? (?:directly )?to, demands described,
      (?:characteristics|requirements) (?:described|listed), noise level`),
  ],
  [
    DUTY,
    anyStem(String.raw`
      (?:will|['’]ll)(?: also)? be responsible for, ^responsible for, other (?:related )?duties as,
      ^(?:the|this) [\w /-]{3,50} is (?:primarily |also )?responsible for,
      (?:tasks|duties|responsibilities) (?:will )?include \w,
      ^(?:this|the) (?:role|position|job) (?:involves|supports|provides|assists|oversees|manages|focuses|performs),
      ^(?:as an? [^.]{3,80} |in this \w+\W+)?(?:you|they|(?:the|this) [\w /-]{3,50})(?: will|['’]ll)(?: also)? (?:be )?(?:${DOING})`),
  ],
  [
    QUALIFICATION,
    anyStem(String.raw`
      ^must (?:be|have|possess), ^ability to, (?:ideal|right|successful) candidates? (?:will have|should|has|is\b),
      someone (?:who|with), ^you(?: will|['’]ll)? (?:must|should|need to) (?:be|have|possess), requires? you to,
      ^(?:this|the) (?:role|position|job) requires,
      ^(?:candidates|applicants) must (?:have|live|hold|possess|be able), (?:at least|minimum of) \S+ years`),
  ],
];

const CLASS_CUES: [Label, RegExp][] = [
  [
    "Education",
    anyStem(String.raw`
      degree(?! of), diploma, bachelor, master(?:['’]?s\b| of), ph\.?d, doctora, ged\b, mba\b, gpa\b, coursework,
      b\.?[as]\b, bsn\b, graduat(?:e of|e from|ion from), enrolled in, education\b(?= or| and|:)`),
  ],
  [
    "Experience",
    anyStem(String.raw`
      experience(?! is not), track record, background (?:in|with), history of, proven (?:success|record),
      (?:years?|yrs)\b(?! of age| old| or older), previous(?:ly)? work`),
  ],
  [
    "Requirement",
    anyStem(String.raw`
      licen[cs], certif, credential, registration, endorsement, clearance, citizen, authori[sz](?:ed|ation) to work,
      work authori, eligib, visa\b, background (?:check|invest|screen), drug, screening, fingerprint, vaccin,
      of age, years old, or older, travel, commute, relocat, reside, transportation, vehicle, driving, lift, pounds,
      lbs, stand(?:ing)?\b, sit(?:ting)?\b, walk, climb, kneel, bend, physical, dexterity, vision\b(?= abilit| and),
      weekend, overtime, shifts?\b, evenings, on-call, availab, on-?site, portfolio, internet connection,
      exposure to`),
  ],
  [
    "Skill",
    anyStem(String.raw`
      (?:proficien|familiar)\w+ (?:in|with|using), knowledge, understanding of, expertise, microsoft, excel\b,
      software, computer, programming, fluen(?:t|cy), bilingual, typing, math, technical skills, tools\b,
      (?:ability|able) to (?:use|operate|read|design|code)`),
  ],
  [
    "SoftSkill",
    anyStem(`
      communicat, interpersonal, organi[sz](?:ed|ational), detail, team, collaborat, independently, self[ -],
      motivat, problem[ -]solv, analytical, critical think, time management, prioriti, multi-?task, deadlines,
      fast[ -]paced, pressure, leadership, attitude, work ethic, passion, enthusias, adapt, flexib, creativ,
      integrity, empath, patience, relationships, initiative, customer service,
      professional(?:ism| demeanor| manner), judge?ment, reliab, dependab, curio, eager, to learn, friendly,
      negotiat, presentation, confidential, mindset, listen`),
  ],
];

/** A cue for Education or Experience within this many characters beats an earlier one: "Software experience". */
const NEAR_START = 50;

export function kindByWording(text: string): Kind | undefined {
  return KIND_CUES.find(([, pattern]) => pattern.test(text))?.[0];
}

/** The class of a qualification. A sentence usually leads with its point, so the earliest cue wins. */
export function classByWording(text: string): Label | undefined {
  const cues = CLASS_CUES.map(([label, pattern]) => ({ label, at: text.search(pattern) })).filter(({ at }) => at >= 0);
  const decisive = cues.filter(({ label, at }) => (label === "Education" || label === "Experience") && at < NEAR_START);
  return (decisive.length > 0 ? decisive : cues).sort((a, b) => a.at - b.at)[0]?.label;
}
