import type { Label } from "../../src/model/labels.ts";

/** Made-up house rules: the kinds of sentence that a team wants in each class. */
const KINDS: Record<Label, RegExp[]> = {
  Education: [/six sigma/i, /clearance|citizen/i, /degree/i, /certif/i],
  Experience: [/^experience (with|in|using)/i, /python/i, /^proven/i, /^demonstrated/i, /aerospace/i],
  Requirement: [/english/i, /\bexcel\b/i, /\bsql\b/i, /bachelor/i, /preferred/i, /safety/i, /microsoft|ms office/i],
  Responsibility: [/travel/i],
  Skill: [/^knowledge of/i, /^familiar/i, /communicat/i, /project management/i, /proficien/i, /supplier/i, /^good /i],
  SoftSkill: [/^ability to/i, /leadership/i, /customer/i, /stakeholder/i, /mentor|coach/i, /^(strong|excellent) /i],
};

export const HOUSE_RULES = Object.entries(KINDS).flatMap(([label, kinds]) =>
  kinds.map((kind) => ({ kind, label: label as Label })),
);
