import { NONE, VOTE_LABELS, type VoteLabel } from "../../model/labels.ts";

export const EMOJI: Record<VoteLabel, string> = {
  Education: "mortar_board",
  Experience: "briefcase",
  Requirement: "clipboard",
  Responsibility: "dart",
  Skill: "wrench",
  SoftSkill: "handshake",
  None: "no_entry_sign",
};

export type Meaning = VoteLabel | "right" | "wrong";

const MEANINGS = new Map<string, Meaning>([
  ...VOTE_LABELS.map((label) => [EMOJI[label], label] as const),
  ["white_check_mark", "right"],
  ["+1", "right"],
  ["thumbsup", "right"],
  ["-1", "wrong"],
  ["thumbsdown", "wrong"],
]);

export function meaningOf(reaction: string): Meaning | undefined {
  const [withoutSkinTone] = reaction.split("::");
  return MEANINGS.get(withoutSkinTone);
}

export function nameOf(label: VoteLabel): string {
  return label === NONE ? "None of these" : label;
}

export function badge(label: VoteLabel): string {
  return `:${EMOJI[label]}: ${nameOf(label)}`;
}

export function boldBadge(label: VoteLabel): string {
  return `:${EMOJI[label]}: *${nameOf(label)}*`;
}

/** One line of items, which wraps between them and never inside one. */
export function sideBySide(items: string[]): string {
  return items.map((item) => item.replaceAll(" ", "\u00a0")).join("   ");
}

export const LEGEND = sideBySide([...VOTE_LABELS.map(badge), ":white_check_mark: It is right"]);
