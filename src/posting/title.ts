import { isTitleCase, readsAsHeading } from "./headings.ts";
import { plainWords, wordSet } from "./patterns.ts";
import type { Segment } from "./split-posting.ts";
import { isOpener, LINKING_WORDS } from "./vocabulary.ts";

const JOB_NOUNS = wordSet(`
  accountant administrator adviser advisor advocate agent aide analyst apprentice architect artist assembler assistant
  associate attendant attorney auditor baker barista bartender bookkeeper buyer caregiver carer caretaker carpenter
  cashier chef cleaner clerk coach consultant controller cook coordinator counsel counsellor counselor designer
  developer director dispatcher driver editor educator engineer estimator executive facilitator faculty fitter foreman
  guard handler head headteacher housekeeper inspector installer instructor intern laborer labourer lawyer lead leader
  lecturer librarian manager mechanic midwife nurse officer operative operator owner paralegal paramedic partner
  planner plumber porter practitioner president principal producer professor programmer recruiter rep representative
  researcher secretary server solicitor superintendent supervisor surveyor teacher teller tester trainee trainer tutor
  underwriter veterinarian vp waiter welder worker writer`);
/** Therapist, electrician. */
const JOB_ENDING = /\p{L}{3}(?:(?<!ass|ckl|cons)ist|[it]cian)$/u;

const FIELD_NAME = "(?:(?:job|position|post|role|working) )?title|position|role|post|vacancy";
const FIELD = new RegExp(`^(?:${FIELD_NAME})(?: ?:[- ]*| [-–] |$)(.*)`, "i");
/** Copying from a web page glues the next field on: "Site ManagerLocation: Leeds". */
const NEXT_FIELD = /(?:Job |Work )?(?:Location|Duration|Department|Salary|Type|Reports [Tt]o) ?:.*| \| .*/;
const SEEKING =
  /\b(?:seeking|seeks|(?:looking|searching) for|hiring|recruiting|to (?:hire|appoint|recruit))(?: for)? an? (.{3,160})/i;
/** "As a Site Manager, you will…", "This is a role for a Site Manager", "The Site Manager will…". */
const MENTIONS =
  /(?:^As (?:an?|the|our)|\b(?:role|position) (?:for|as) an?|^The(?= \p{Lu}[^,]{3,60} will )) (\p{Lu}.{3,160})/u;
const PAST_THE_ROLE =
  /[.!?:;](?: |$)|, you| [-–(]| (?:will|to|who|that|with|for|in|at|on|as|from|\p{Ll}+ing (?:in|at|on|to))\b/u;
/** What narrows a job: "Teacher of Maths", "Chef (Nights)", "Director, Finance". */
const QUALIFIER = / (?:of|for|in|to|[-–—|]) |[(,:]|[-–] | (?:I{1,3}|IV|\d)$/;
const LONGEST_TITLE = 80;
const MOST_WORDS = 6;

/** The job's title, where the posting gives one. */
export function titleOf(segments: Segment[]): string | undefined {
  const texts = segments.map(({ text }) => text);
  const fromField = texts.map((text, at) => fieldValue(text, texts[at + 1])).find(Boolean);
  const rolesBy = (cue: RegExp): string[] => texts.flatMap((text) => roleAfter(cue, text) ?? []);
  return fromField ?? texts[titleLine(segments)] ?? rolesBy(SEEKING).at(0) ?? rolesBy(MENTIONS).find(isTitleCase);
}

/** The index of the line that opens a posting with its title, perhaps under a heading or two, or else -1. */
export function titleLine(segments: Segment[]): number {
  for (const [at, { text, layout }] of segments.slice(0, 3).entries()) {
    const isWholeLine = layout.startsLine && segments[at + 1]?.layout.startsLine;
    if (isWholeLine && !layout.listed && isTitle(text)) return at;
    if (!layout.heading || !["summary", "details", "unknown"].includes(layout.section)) break;
  }
  return -1;
}

function fieldValue(text: string, next = ""): string | undefined {
  const field = FIELD.exec(text);
  if (!field) return undefined;
  const value = (field[1] || next).replace(NEXT_FIELD, "").replace(/\.$/, "").trim();
  // "Role:" as often opens a description, and "Position:" the hours.
  const isSurelyTitle =
    /^[^:]*title/i.test(text) && field[1] !== "" && value.length <= LONGEST_TITLE && !value.endsWith("!");
  return value && (isSurelyTitle || isTitle(value)) ? value : undefined;
}

function isTitle(text: string): boolean {
  if (text.length > LONGEST_TITLE || !/^\p{Lu}/u.test(text) || /[.!?;:]$/.test(text)) return false;
  const [job] = text.split(QUALIFIER);
  const words = plainWords(job);
  if (words.length > MOST_WORDS || !isJobNoun(words.at(-1)) || readsAsHeading(text)) return false;
  if (words.some((word) => word !== "and" && LINKING_WORDS.has(word))) return false;
  return isTitleCase(text) || (plainWords(text).length <= MOST_WORDS && !isOpener(words[0]));
}

/** "Site Manager", from "We are seeking a calm, capable Site Manager to join us". */
function roleAfter(cue: RegExp, text: string): string | undefined {
  const words = cue.exec(text)?.[1].split(PAST_THE_ROLE)[0].split(" ") ?? [];
  const noun = words.findLastIndex((word) => isJobNoun(plainWords(word).at(-1)));
  if (noun < 0) return undefined;
  const isCapitalised = (word: string): boolean => /^[\p{Lu}\d&/]/u.test(word) || word === "and";
  const belongs = isCapitalised(words[noun]) ? isCapitalised : describesJob;
  const start = words.slice(0, noun).findLastIndex((word) => !belongs(word) || word.endsWith(",")) + 1;
  const end = words[noun + 1] === "of" && words.length <= noun + 5 ? words.length : noun + 1;
  const role = words
    .slice(start, end)
    .join(" ")
    .replace(/^and |,$/g, "");
  return role.length <= LONGEST_TITLE ? role[0].toUpperCase() + role.slice(1) : undefined;
}

/** In lower case, only its ending tells praise ("talented", "dynamic") from the job's name. */
function describesJob(word: string): boolean {
  return !LINKING_WORDS.has(word) && !/(?:ed|ic|ble|ous|ful|ly|ate|ent|ional|driven|time|great|strong|new)$/.test(word);
}

function isJobNoun(word = ""): boolean {
  return JOB_NOUNS.has(word) || JOB_ENDING.test(word);
}
