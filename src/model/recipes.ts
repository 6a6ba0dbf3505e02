export const RECIPES = ["tuned", "classic"] as const;
export type Recipe = (typeof RECIPES)[number];
