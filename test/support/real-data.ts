import { join } from "node:path";
import { describe } from "vitest";

const folder = process.env.JOBSIFT_DATA;

export const realData = (...path) => join(folder ?? "", ...path);

/** A suite that needs the Ford sentences or the real postings, which cannot ship. */
export function describeWithRealData(name, suite) {
  if (folder) return describe(name, suite);
  console.warn(`Skipped "${name}": set JOBSIFT_DATA to the folder with the real data.`);
  return describe.skip(name, suite);
}
