const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(" ");
const NUMBER = `(?:\\d{1,2}(?:\\.\\d)?|${NUMBER_WORDS.join("|")})(?: ?\\(\\d{1,2}\\+?\\))?`;
const SPAN = new RegExp(
  `(?<![\\w.$£€])\\(?(${NUMBER})\\)?\\+?(?: ?(?:[-–—]|to|or) ?${NUMBER})? ?(?:\\+|plus|or more)?[ -]?(?:full[ -]time |full )?(years?|yrs?|months?)\\b`,
  "gi",
);

/** What follows a span that is an age, a course or a term, and not time spent working. */
const OTHER_SPAN =
  /^['’s.]{0,2}[ -]?(?:of age|olds?\b|or older|and (?:older|over|up)|ago|(?:\w+ )?(?:degree|diploma|college|university|institution|program|course|contract|commitment|term|apprenticeship)|of (?:hire|employment|starting|college|university|study|school|residency))/i;
const NOT_A_MINIMUM =
  /\b(?:within|last|past|next|every|first|after|ages?|aged|up to|maximum|max|less than|more than(?<=no more than))(?: of| the)? $/i;
const ABOUT_WORK = /\b(?:experience[ds]?|exp|expertise|background|track record|work(?:ed|ing)?|practice|PQE)\b/i;
const REACH = 40;

/** The spans of experience that a sentence asks for, in years. A range counts as its lower end. */
export function yearsAsked(text: string, isExperience: boolean): number[] {
  if (!isExperience && !ABOUT_WORK.test(text)) return [];
  return [...text.matchAll(SPAN)].flatMap(({ 0: span, 1: amount, 2: unit, index }) => {
    const before = text.slice(Math.max(0, index - REACH), index);
    const after = text.slice(index + span.length, index + span.length + REACH);
    if (NOT_A_MINIMUM.test(before) || OTHER_SPAN.test(after)) return [];
    const count = Number.parseFloat(amount) || Math.max(0, NUMBER_WORDS.indexOf(amount.toLowerCase().split(/\W/)[0]));
    return [/^m/i.test(unit) ? Math.round((count / 12) * 100) / 100 : count];
  });
}
