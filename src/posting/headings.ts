// What a text's own wording says about whether it is a heading. Its place on the page is weighed in pieces.ts.

import { anyOf, plainWords, wordSet } from "./patterns.ts";
import { type Section, topicOf } from "./sections.ts";

const HEADING_NOUNS = wordSet(`
  responsibilities duties accountabilities functions qualifications requirements benefits perks compensation summary
  overview description competencies specification criteria statement disclaimer demands conditions story`);

/** A line made of these words alone is a heading, whatever it looks like. */
const HEADING_WORDS = wordSet(`
  ${[...HEADING_NOUNS].join(" ")}
  a abilities about accommodations additional and application apply are at attributes background basic be bonus
  brief bring but can candidate category certificates certification certifications client closing company contract
  core culture daily date day deadline deliverables department desirable desired details diversity do doing duration
  education educational eeo employee employer employment environment equal equity essential expect experience
  following for function further general get good have haves highly hiring hours how id ideal impact in include
  includes including inclusion information instructions interview introduction involves is it job join key knowledge
  licence licences license licenses licensure life like limited location look looking love main major mandatory may
  minimum mission must necessary need new next nice not notice number objective objectives of offer on opportunities
  opportunity or organisation organization other our package pay performance person personal physical points
  position post preferred prerequisites primary principal privacy process profile purpose qualification qualities
  range rate ref reference reports required requirement responsibility return rewards role roles salary schedule
  scope shift skill skills soft special specific stack start status steps successful supervisory takes tasks team
  tech technical the this title to top total training travel type types typical us values vision we we'll we're what
  what's who why will with work working you you'll your`);

const OPENING_PHRASE = anyOf(
  "^about, ^why, ^what, ^who, ^how to, ^life at, ^a day in, ^working (?:at|for), ^our approach",
);
const STATEMENT = anyOf(String.raw`
  (?:travel|licen[cs]e|certification|training|experience|education) (?:required|preferred|essential|necessary)\.?$,
  (?:is|are|not) (?:required|preferred|essential|necessary|a must|a plus)\.?$, \d\+? years,
  ^(?:experience|background|knowledge) (?:in|with|of|working), ^(?:ability|able) to,
  ^(?:you )?must (?:be|have an?) \w+`);
const CATCH_ALL = /^(?:other|general|additional|miscellaneous):?$/i;
const LEAD_IN_SUBJECT = anyOf("you, your, we, our, candidates?, role, position, following, includes?, including");
const LISTING_SECTIONS: Section[] = ["duties", "qualifications", "background"];
const LONGEST_HEADING = 80;

export function isHeadingNoun(word: string): boolean {
  return HEADING_NOUNS.has(word.toLowerCase());
}

/** "Travel required" asks for something however it is set out, where "Skills required" is a heading. */
export function isStatement(text: string): boolean {
  return STATEMENT.test(text);
}

/** "Other" heads the rest of a section, and opens no new one. */
export function isCatchAll(text: string): boolean {
  return CATCH_ALL.test(text);
}

/** Whether its words alone make a short text a heading: "Key duties", "About Acme", "What you'll bring". */
export function readsAsHeading(text: string): boolean {
  if (text.length > LONGEST_HEADING) return false;
  const words = plainWords(text);
  const isStock = words.every((word) => HEADING_WORDS.has(word)) && !isStatement(text);
  const isPhrase = words.length <= 8 && OPENING_PHRASE.test(text) && !/[.!]$|\d/.test(text);
  const isTitle = words.length <= 5 && isHeadingNoun(words.at(-1) ?? "") && isTitleCase(text);
  if (!isStock && !isPhrase && !isTitle) return false;
  const { section } = topicOf(text);
  return section !== "unknown" && (section !== "details" || words.length <= 3);
}

/** Whether a text that ends in a colon only announces a list: "In this role, you will:". */
export function isLeadIn(text: string): boolean {
  if (!/:-?$/.test(text) || text.length > 2 * LONGEST_HEADING || /\d/.test(text)) return false;
  if (plainWords(text).length <= 5) return !/ (?:in|of|with|as):/.test(text);
  return isTitleCase(text) || (LEAD_IN_SUBJECT.test(text) && LISTING_SECTIONS.includes(topicOf(text).section));
}

export function isTitleCase(text: string): boolean {
  return /^\p{Lu}/u.test(text) && !/(?:^| )(?!with\b)\p{Ll}{4}|[.!,;]$/u.test(text);
}
