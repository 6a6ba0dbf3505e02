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
