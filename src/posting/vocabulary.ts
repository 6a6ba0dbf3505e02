import { wordSet } from "./patterns.ts";

/** No sentence ends on these. */
export const LINKING_WORDS = wordSet(`
  a an the and or of to in on at by for from with as into including such than that which who is are be our your their
  its this these other any all will must per via within across between through have has`);

// Words that also end product names (InDesign, OneDrive, DocuSign, ServiceNow) are left out.
const DUTY_VERBS = wordSet(`
  achieve act adhere administer advise analyse analyze answer apply arrange assemble assess assist attend build
  collaborate collect communicate compile complete comply conduct consult contribute coordinate create define
  deliver demonstrate determine develop educate encourage engage ensure escalate establish evaluate execute
  facilitate follow foster gather generate greet handle help identify implement improve inspect install interact
  interpret investigate keep lead liaise maintain manage meet monitor negotiate obtain operate optimise optimize
  organise organize oversee participate perform possess prepare produce promote provide receive recommend represent
  resolve respond review seek serve stay supervise support take teach train troubleshoot understand undertake use
  utilise utilize verify work write`);

const OTHER_OPENERS = wordSet(`
  a ability able about advanced all an as associate associate's at attention bachelor bachelor's bachelors basic
  benefits candidates collaborative comfortable commitment compensation competitive comprehensive current degree
  demonstrated dental desire detail duration duties education effective employee excellent exceptional experience
  experienced expertise extensive familiar familiarity flexible full fully generous good great high highly hours how
  if in it job join knowledge location master's minimum monday must occasional opportunities opportunity other our
  outstanding paid part passion pay please position preferred previous prior proficiency proficient proven purpose
  qualifications relevant required requirements responsibilities responsible salary schedule self should skills
  solid strong the these this tuition understanding valid we we're what who why willing willingness you you'll your`);

/** "Manage" or "manages". "Works" is as often a noun. */
export function isDutyVerb(word: string): boolean {
  const lower = word.toLowerCase();
  return DUTY_VERBS.has(lower) || (lower !== "works" && DUTY_VERBS.has(lower.replace(/s$/, "")));
}

/** Whether a word is one that postings usually start a sentence or list item with. */
export function isOpener(word: string): boolean {
  return OTHER_OPENERS.has(word.toLowerCase().replace("’", "'")) || isDutyVerb(word);
}
