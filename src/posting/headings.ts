import { wordSet, wordsOf } from "./wording.ts";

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

/** The first that matches names the section. They see lower-case words with single spaces between. */
const TOPICS: [Section, RegExp][] = [
  [
    "background",
    /\b(?:benefits?|perks|rewards|package|offers?|in return|in it for|we will$|why(?! you\b)|you(?:'ll| will)? (?:get|receive|enjoy|love|gain)|equal|eeo|eoe|diversity|inclusion|disclaimer|privacy|notice|accommodations?|safeguarding statement|(?<!who should )apply|application|interview|(?:hiring|recruitment|selection) process|next steps|documents|who (?:we are|are we)|we do|our (?:mission|vision|values|story|culture|commitment|company|client)|(?:company|organi[sz]ation) (?:description|overview|profile|background|summary|information)|the company|life at|(?:additional|further|other) information)\b/,
  ],
  [
    "conditions",
    /\b(?:physical|work(?:ing)? (?:conditions|environment)|environmental|travel|clearance|licen[cs](?:es?|ure)|certifications?|certificates|conditions of employment|special requirements)\b(?!.*(?:education|experience))/,
  ],
  [
    "duties",
    /\b(?:responsibilit(?:y|ies)|responsible for|duties|accountabilities|functions?|tasks|deliverables|day to day|day in the life|typical day|scope of work|you(?:'ll| will| would)? (?:be )?(?:do|doing|work(?:ing)? on)|will you (?:be )?do(?:ing)?|(?:role|job) (?:involves|includes|entails)|your impact|(?:you|candidate) will(?: be (?:required|expected) to)?$|you'll$)/,
  ],
  [
    "qualifications",
    /\b(?:qualifications?|person specification|criteria|prerequisites|about you|who (?:you are|are you)|your (?:profile|background)|looking for|look for|we (?:need|require|want)|you(?:'ll| will| should| must)? (?:need|bring|have)|ideal candidate|good fit|great fit|must haves?|(?:nice|good) to haves?|bonus points|it takes|education\b.*\b(?:experience|skills)|experience\b.*\b(?:education|skills)|skills\b.*\b(?:experience|education))\b/,
  ],
  ["education", /\b(?:education|educational|academic)\b/],
  ["experience", /\bexperience\b/],
  [
    "skills",
    /\b(?:skills?|skillset|competenc(?:ies|e)|abilities|knowledge|attributes|qualities|traits|tech stack|technologies)\b/,
  ],
  ["qualifications", /\brequirements?\b|^(?:required|preferred|essential|desirable|desired|mandatory)$/],
  [
    "summary",
    /\b(?:summary|overview|description|purpose|objectives?|introduction|(?:the|this|your) (?:role|job|position|post|opportunity))\b/,
  ],
  ["background", /^about\b|\b(?:culture|values|mission)$/],
  [
    "details",
    /\b(?:location|compensation|remuneration|salary|pay|wage|rate|hours|schedule|shifts?|title|type|department|reports to|reporting to|duration|date|deadline|contract|category|status|reference|id|details|information|company|client|position|role|industry|level|grade)\b/,
  ],
];

const HEADING_NOUNS = wordSet(`
  responsibilities duties accountabilities functions qualifications requirements benefits perks compensation summary
  overview description competencies specification criteria statement disclaimer demands conditions story`);

/** A line made of these words alone is a heading, whatever it looks like. */
const HEADING_WORDS = wordSet(`
  ${[...HEADING_NOUNS].join(" ")} a about abilities accommodations additional and application apply are at attributes
  background basic be bonus bring brief but can candidate category certificates certification certifications client
  closing company contract core culture daily date day deadline deliverables department desirable desired details
  diversity do doing duration education educational eeo employee employer employment environment equal equity essential
  expect experience following for function further general get good have haves hiring hours how ideal impact in include
  includes including inclusion information instructions interview introduction involves is it job join key knowledge
  licence licences license licenses licensure life like limited location look looking love main major mandatory may
  minimum mission must necessary need next nice not notice objective objectives of offer on opportunities opportunity
  or organisation organization other our package pay performance person personal physical points position post
  preferred prerequisites primary principal privacy process profile purpose qualification qualities range rate reports
  required requirement responsibility return rewards role roles salary schedule scope shift skill skills soft special
  specific stack start steps successful supervisory takes tasks team tech technical the this title to top total
  training travel type types typical us values vision we we're we'll what what's who why will with work working you
  you'll your`);

const OPENING_PHRASE = /^(?:about|why|what(?:'s)?|who|how to|life at|working (?:at|for|with us)|a day in)\b/;
const LEAD_IN_SUBJECT = /\b(?:you|your|you'll|we|our|candidates?|role|position|following|includes?|including)\b/;
const PREFERRED =
  /\b(?:preferred|preferences?|desirable|desired|(?:nice|good|great) to haves?|bonus|pluses|a plus|optional|stand out)\b/;
const REQUIRED = /\b(?:required|essential|minimum|must|mandatory)\b/;

export interface Topic {
  section: Section;
  /** The heading says that what follows is wanted but not required. */
  preferred: boolean;
}

export function isHeadingNoun(word: string): boolean {
  return HEADING_NOUNS.has(word.toLowerCase());
}

function plain(text: string): string {
  return wordsOf(text).join(" ").replaceAll("’", "'");
}

export function topicOf(heading: string): Topic {
  const words = plain(heading);
  const section = TOPICS.find(([, pattern]) => pattern.test(words))?.[0] ?? "unknown";
  return { section, preferred: PREFERRED.test(words) && !REQUIRED.test(words) };
}

/** Whether its words alone make a short text a heading: "Key duties", "About Acme", "What you'll bring". */
export function readsAsHeading(text: string): boolean {
  if (text.length > 80) return false;
  const phrase = plain(text);
  const words = phrase.split(" ");
  const isStock =
    words.every((word) => HEADING_WORDS.has(word)) &&
    !/^(?!req|pref).+ (?:required|preferred)$/.test(phrase.replace(/^(?:skills|qualifications) /, ""));
  const isPhrase = words.length <= 8 && OPENING_PHRASE.test(phrase) && !/[.!]$|\d/.test(text);
  const isTitle = words.length <= 4 && isHeadingNoun(words.at(-1) ?? "") && isTitleCase(text);
  return (isStock || isPhrase || isTitle) && topicOf(text).section !== "unknown";
}

/** Whether a text that ends in a colon only announces a list: "In this role, you will:". */
export function isLeadIn(text: string): boolean {
  if (!text.endsWith(":") || text.length > 160 || /\d/.test(text)) return false;
  const phrase = plain(text);
  const length = phrase.split(" ").length;
  if (length <= 5) return !/ (?:in|of|with|as)$/.test(phrase);
  return (
    isTitleCase(text) ||
    (LEAD_IN_SUBJECT.test(phrase) && /^(?:duties|qualifications|background)$/.test(topicOf(text).section))
  );
}

export function isTitleCase(text: string): boolean {
  return /^\p{Lu}/u.test(text) && !/(?:^| )(?!with\b)\p{Ll}{4}|[.!,;]$/u.test(text);
}
