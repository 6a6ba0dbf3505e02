import { type Cell, cellText } from "./cell.ts";

/** The usual names of each column, best first. */
export const COLUMN_NAMES = {
  text: ["text", "sentence", "New_Sentence"],
  label: ["label", "class", "Type"],
  id: ["Sentence_id", "id"],
  voter: ["voter"],
} as const;

export type Role = keyof typeof COLUMN_NAMES;

/** Names that the person gave in place of the usual ones. */
export type ChosenNames = Partial<Record<Role, string>>;

/** A header may have this many rows of titles and export details above it. */
export const HEAD_ROWS = 50;

const spelling = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_\-\p{Cf}]/gu, "");

export const sameName = (one: string, other: string): boolean => spelling(one) === spelling(other);

export function namesFor(role: Role, chosen: ChosenNames): readonly string[] {
  const name = chosen[role];
  return name === undefined ? COLUMN_NAMES[role] : [name];
}

/** The position of each role's column, or -1 if there is none. */
export type Columns = Record<Role, number>;

export function findColumns(header: Cell[], chosen: ChosenNames): Columns {
  const spellings = header.map((cell) => spelling(cellText(cell)));
  const find = (role: Role): number =>
    namesFor(role, chosen)
      .map((name) => spellings.indexOf(spelling(name)))
      .find((position) => position >= 0) ?? -1;
  return { text: find("text"), label: find("label"), id: find("id"), voter: find("voter") };
}

/** How much a row looks like the header. The text column counts for more than the others together. */
function headerScore(row: Cell[], chosen: ChosenNames): number {
  const { text, label, id } = findColumns(row, chosen);
  return 3 * Number(text >= 0) + Number(label >= 0) + Number(id >= 0);
}

/** The first of the rows that look most like a header; failing that, the first of the fullest. */
export function likeliestHeader<T extends { cells: Cell[] }>(rows: T[], chosen: ChosenNames): T | undefined {
  const ranked = rows
    .map((row) => ({ row, score: headerScore(row.cells, chosen), filled: row.cells.filter(cellText).length }))
    .filter(({ filled }) => filled > 0)
    .sort((a, b) => b.score - a.score || (a.score === 0 ? b.filled - a.filled : 0));
  return ranked[0]?.row;
}
