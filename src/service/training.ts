import { FEATURE_VERSION } from "../model/base-model.ts";
import { type Example, LABELS, type Label } from "../model/labels.ts";
import type { Recipe } from "../model/recipes.ts";
import { splitOf } from "../model/split.ts";
import { type TrainingReport, train } from "../model/train.ts";
import { UserError } from "../user-error.ts";
import { replaceBase } from "./replace-base.ts";
import type { Workspace } from "./workspace.ts";

export const TRAINED_EDITION = `features ${FEATURE_VERSION}`;

export interface TrainingOptions {
  /** The table's name, for reports. */
  source: string;
  recipe: Recipe;
  onProgress?: (done: number) => void;
}

/** Builds a base from labelled rows and replaces the one in use. Every vote is kept. */
export async function trainBase(
  workspace: Workspace,
  rows: Example[],
  { source, recipe, onProgress }: TrainingOptions,
): Promise<TrainingReport<Label>> {
  const examples = rows.map(({ text, label }) => ({ text, label, split: splitOf(text) }));
  const has = (wanted: string): boolean => examples.some(({ split }) => split === wanted);
  if (!has("train") || !has("test")) {
    throw new UserError(
      `${source} has too few different sentences to both learn from and test on: add rows, or teach with \`jobsift import\`.`,
    );
  }
  const { base: model, report } = train(examples, LABELS, recipe, onProgress);
  const base = { role: "classes", trainedOn: source, edition: TRAINED_EDITION, report, model, examples } as const;
  if (!(await replaceBase(workspace, base))) {
    throw new UserError(
      "Another `jobsift train` finished first, and its model is in use: run this one again to replace it.",
    );
  }
  return report;
}
