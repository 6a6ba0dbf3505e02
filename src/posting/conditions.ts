import { anyOf } from "./patterns.ts";

const CANDIDATE = "(?:^|(?:you|candidates?|applicants?|post ?holders?|hires) )";
const CHECK = String.raw`(?:DBS|PVG|(?:background|records?|credit|security|drug|barred list) (?:check|screen|test|investigation|clearance)\w*)`;

const CONDITION_OF_HIRE = anyOf(String.raw`
  ${CANDIDATE}must (?:also )?(?:be(?! (?:submitted|received|sent|completed))|hold|have|possess|pass),
  must be an? (?:\S+ ){1,2}citizen,
  (?:subject to|(?:conditional|contingent) (?:up)?on|(?:required to|must) (?:undergo|pass|complete|undertake))[^.;]{1,80}${CHECK}`);

const CREDENTIAL = anyOf(`
  licen[cs](?:es?|ed|ure), registration, registered (?:with|nurse|as), certifi(?:cations?|ed), clearance, ${CHECK},
  (?:first aid|hygiene|teaching|safety|CPR) certificate, (?:CSCS|forklift) (?:card|ticket), CDL, QTS,
  qualified teacher status`);

/** "You must hold a UK passport", "Offers are subject to a DBS check". These often stand among the small print. */
export function isConditionOfHire(text: string): boolean {
  return CONDITION_OF_HIRE.test(text);
}

/** Whether a text names a licence, a registration, a certification or a background check. */
export function namesCredential(text: string): boolean {
  return CREDENTIAL.test(text);
}
