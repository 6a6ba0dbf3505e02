import { copyFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { stringify } from "csv-stringify/sync";
import type { Example } from "../../src/model/labels.ts";
import { timeCommand } from "./command.ts";
import { type Inputs, manyExamples, percentile } from "./inputs.ts";

export type Row = [what: string, measured: string, goal: string];

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** Leaves `trained.db`, with a base trained on the Ford table. */
export async function timeCommands({ ford, fordPath, postings, scratch }: Inputs): Promise<Row[]> {
  const file = (name: string, content: string): string => {
    writeFileSync(scratch(name), content);
    return scratch(name);
  };
  const table = (rows: Example[]): string => file("table.csv", stringify(rows, { header: true }));
  const starter = scratch("starter.db");
  let copies = 0;
  const onCopy = (args: string[], name = `copy${copies++}.db`): ReturnType<typeof timeCommand> => {
    copyFileSync(starter, scratch(name));
    return timeCommand(scratch(name), args);
  };
  const classify = (text: string): ReturnType<typeof timeCommand> =>
    timeCommand(starter, ["classify", file("posting.txt", text)]);

  const first = await classify(postings[0]);
  const later: number[] = [];
  for (const text of postings.slice(1, 12)) later.push((await classify(text)).ms);
  const lines = (count: number): string =>
    ford
      .filter(({ text }) => text.length < 45)
      .slice(0, count)
      .map(({ text }) => text)
      .join("\n");
  const [short, long] = [await classify(lines(450)), await classify(lines(4500))];
  const label = (count: number): ReturnType<typeof timeCommand> =>
    timeCommand(starter, ["label", table(manyExamples(ford, count)), "--format", "csv"]);
  const [fewerLabelled, labelled] = [await label(100_000), await label(1_000_000)];
  const fewerTrained = await onCopy(["train", table(ford.slice(0, ford.length / 10))]);
  const trained = await onCopy(["train", resolve(fordPath)], "trained.db");
  const imported = await onCopy(["import", table(manyExamples(ford, 10_000))]);
  const moreImported = await onCopy(["import", table(manyExamples(ford, 100_000))]);

  const growth = (what: string, small: { ms: number }, large: { ms: number }): Row => [
    `Ten times the input: ${what}`,
    `${(large.ms / small.ms).toFixed(1)}x the time`,
    "12x",
  ];
  return [
    ["`classify` of one posting, median", seconds(percentile(later, 0.5)), "0.4 s"],
    ["`classify` on a new database", seconds(first.ms), "2 s"],
    ["`label` of 1,000,000 rows", `${seconds(labelled.ms)}, ${labelled.megabytes.toFixed(0)} MB`, "15 s, 250 MB"],
    ["`train` on the Ford file", seconds(trained.ms), "20 s"],
    ["`import` of 10,000 rows", seconds(imported.ms), "3 s"],
    growth("`classify`, to 4,500 lines", short, long),
    growth("`label`, to 1,000,000 rows", fewerLabelled, labelled),
    growth("`train`, to the Ford file", fewerTrained, trained),
    growth("`import`, to 100,000 rows", imported, moreImported),
  ];
}
