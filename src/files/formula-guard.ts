// Spreadsheets run a CSV cell that starts like a formula, unless an apostrophe comes first (OWASP, "CSV Injection").
// Text that already looks guarded gets one more apostrophe, so that removing one always gives back the original.
const FORMULA = /^['\s]*[=+\-@\t\r＝＋－＠]/;
const NUMBER = /^[+-]\d+([.,]\d+)?$/;

export function guardFormula(text: string): string {
  return FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
