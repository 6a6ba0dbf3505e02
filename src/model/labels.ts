export const LABELS = ["Education", "Experience", "Requirement", "Responsibility", "Skill", "SoftSkill"] as const;
export type Label = (typeof LABELS)[number];

/** The vote "none of these": the sentence belongs to none of the six classes. */
export const NONE = "None";
export const VOTE_LABELS = [...LABELS, NONE] as const;
export type VoteLabel = (typeof VOTE_LABELS)[number];

export interface Example<Class extends string = Label> {
  text: string;
  label: Class;
}

const LABEL_BY_SPELLING = new Map<string, VoteLabel>([
  ...VOTE_LABELS.map((label): [string, VoteLabel] => [label.toLowerCase(), label]),
  ["noneofthese", NONE],
]);

/** Reads a label as people write it: in any case or width, with spaces or hyphens, singular or plural. */
export function parseLabel(text: string): VoteLabel | undefined {
  const spelling = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  return LABEL_BY_SPELLING.get(spelling.replace(/ies$/, "y").replace(/s$/, ""));
}
