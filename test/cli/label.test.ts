import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { scratchCli } from "../support/run-cli.ts";
import { zipOf } from "../support/sample-files.ts";

const DEGREE = "Bachelor degree in accounting";
const YEARS = "Minimum 5 years of experience in dairy farming";
const MANY_ROWS = `text\n${`${DEGREE}\n`.repeat(20_000)}`;
const confidence = expect.stringMatching(/^(0\.\d{1,3}|1)$/);

test("keeps every row and column, and leaves an empty row unlabelled", async () => {
  const { run } = scratchCli();
  const input = `id;Notes;pay\n1;${DEGREE};-5\n2;;=A1\n;;\n3;${YEARS};\n;;\n`;
  const { stdout, stderr } = await run(["label", "-", "--text-column", "notes"], { input });

  expect(parse(stdout)).toEqual([
    ["id", "Notes", "pay", "predicted", "confidence"],
    ["1", DEGREE, "-5", "Education", confidence],
    ["2", "", "'=A1", "", ""],
    ["", "", "", "", ""],
    ["3", YEARS, "", "Experience", confidence],
  ]);
  expect(stderr).toContain('Labelled 2 sentences from the column "Notes"');
});

test("in a table of one column, commas are text and an empty cell is a row", async () => {
  const { write, output } = scratchCli();
  const rows = parse(await output("label", write("rows.csv", `text\n${DEGREE}, or finance\n""\n`)));
  expect(rows.slice(1)).toEqual([
    [`${DEGREE}, or finance`, "Education", confidence],
    ["", "", ""],
  ]);
});

test("Kaggle's archive gives a submission with a class for every test id", async () => {
  const { write, output } = scratchCli();
  const archive = zipOf({
    "sample_submission.csv": "Sentence_id,Type\nB1,Skill",
    "train_data.csv": ",Sentence_id,New_Sentence,Type\n0,A1,Drive,Skill",
    "test_data.csv": `,Sentence_id,New_Sentence\n0,B1,${DEGREE}\n1,B2,`,
  });
  const submission = await output("label", write("archive.zip", archive), "--format", "submission");
  expect(submission).toMatch(/^Sentence_id,Type\nB1,Education\nB2,[A-Z]\w+\n$/);
});

test("the output may be the input, and columns that are already there are not overwritten", async () => {
  const { write, output, folder } = scratchCli();
  await output("label", write("rows.csv", `text,Confidence\n${DEGREE},high`), "--output", "rows.csv");
  expect(readFileSync(join(folder, "rows.csv"), "utf8")).toMatch(
    `\ufefftext,Confidence,predicted,confidence_2\n${DEGREE},high,Education,`,
  );
});

test("a bad row far down leaves the output file as it was", async () => {
  const { write, run, folder } = scratchCli();
  const { code, stderr } = await run(["label", write("in.csv", `${MANY_ROWS}"open`), "-o", write("out.csv", "before")]);

  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Row 20002 of in.csv/)]);
  expect(readFileSync(join(folder, "out.csv"), "utf8")).toBe("before");
  expect(readdirSync(folder).sort()).toEqual(["in.csv", "jobsift.db", "out.csv"]);
});

test("answers before its input has ended, and stops quietly when its reader does", async () => {
  const child = scratchCli().start(["label", "-"]);
  const stderr = text(child.stderr);
  child.stdin.on("error", () => undefined).write(MANY_ROWS);
  const [first] = await once(child.stdout, "data");
  child.stdout.destroy();

  expect(String(first)).toContain(`${DEGREE},Education`);
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await stderr).toBe("");
});
