import { createReadStream } from "node:fs";
import { readExamples } from "../src/files/read-examples.ts";
import { type Example, NONE } from "../src/model/labels.ts";
import { fileArgument } from "./file-argument.ts";

/** The rows of the table named on `script`'s command line. */
export async function readFordTable(script: string): Promise<Example[]> {
  const path = fileArgument(script, "the Ford table", "train_data.csv.zip");
  const { examples } = await readExamples({ name: path, chunks: createReadStream(path) });
  return examples.flatMap(({ text, label }) => (label === NONE ? [] : [{ text, label }]));
}
