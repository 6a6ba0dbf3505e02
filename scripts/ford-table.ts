import { createReadStream } from "node:fs";
import { readExamples } from "../src/files/read-examples.ts";
import { type Example, NONE } from "../src/model/labels.ts";

/** The rows of the table named on the command line. Without one, says how to run `script` and exits. */
export async function readFordTable(script: string): Promise<Example[]> {
  const [path] = process.argv.slice(2);
  if (!path) {
    console.error(`Name the Ford table: npm run ${script} -- train_data.csv.zip`);
    process.exit(1);
  }
  const { examples } = await readExamples({ name: path, chunks: createReadStream(path) });
  return examples.flatMap(({ text, label }) => (label === NONE ? [] : [{ text, label }]));
}
