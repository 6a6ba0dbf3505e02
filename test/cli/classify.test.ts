import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";
import { expect, test } from "vitest";
import { scratchCli } from "../support/run-cli.ts";
import { docxOf, pdfOf } from "../support/sample-files.ts";

const LINES = [
  "Responsibilities",
  "- Prepare monthly reports and manage the budget.",
  "Requirements",
  "- Bachelor degree in accounting or bookkeeping.",
  "- Minimum 5 years of experience in payroll.",
  "- Excellent written and verbal communication skills with suppliers.",
  "Benefits",
  "- We offer dental insurance and paid time off.",
];
const POSTING = LINES.join("\n");
const LABELS = [null, "Responsibility", null, "Education", "Experience", "SoftSkill", null, null];
const TEXTS = LINES.map((line) => line.replace("- ", ""));

test("every format of one posting gives the same sentences, a line of JSON each, in order", async () => {
  const { write, run } = scratchCli();
  const html = LINES.map((line) => (line.startsWith("- ") ? `<ul><li>${line.slice(2)}</ul>` : `<h2>${line}</h2>`));
  const files = [
    write("job.txt", POSTING),
    write("job.md", POSTING.replace(/^\w/gm, "## $&")),
    write("job.html", html.join("")),
    write("job.pdf", pdfOf(LINES)),
    write("job.docx", docxOf(LINES)),
    "-",
  ];
  const { stdout, stderr } = await run(["classify", ...files, "--format", "json"], { input: POSTING });
  const results = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

  expect(stderr).toBe("");
  expect(results.map(({ source }) => source)).toEqual(files);
  for (const { sentences, checklist } of results) {
    expect(sentences).toMatchObject(TEXTS.map((text, index) => ({ text, label: LABELS[index] })));
    expect(checklist.years).toEqual({ least: 5, sentence: 4 });
  }
});

test("the text view has counts, a checklist and notes, and collapses what is set aside", async () => {
  const { write, output } = scratchCli();
  const view = await output("classify", write("job.txt", POSTING));

  expect(view).toContain("Education 1 · Experience 1 · Responsibility 1 · SoftSkill 1 · Set aside 4");
  expect(view).toContain("At least 5 years “Minimum 5 years of experience in payroll.”");
  expect(view).toMatch(/^Education\n +\d+% +Bachelor degree/m);
  expect(view).toMatch(/^For the author\n {2}No pay/m);
  expect(view).not.toContain("paid time off");
  expect(await output("classify", "job.txt", "--all")).toContain("We offer dental insurance and paid time off.");
});

test("the only control characters in the text view are its own colours", async () => {
  const { run } = scratchCli();
  const input = "Manage \u001b]0;hacked\u0007 the \u009b2J budget\u202e";
  const piped = await run(["classify", "-"], { input });
  const coloured = await run(["classify", "-"], { input, env: { FORCE_COLOR: "1" } });

  expect(piped.stdout).toContain("budget");
  expect(piped.stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(coloured.stdout).not.toBe(piped.stdout);
  expect(coloured.stdout.replace(/\p{Cc}\[\d+m/gu, "")).toBe(piped.stdout);
});

test("CSV and xlsx have a row for each sentence", async () => {
  const { write, output, folder } = scratchCli();
  const rows = parse(await output("classify", write("job.txt", POSTING), "--format", "csv"), { columns: true });
  await output("classify", "job.txt", "--output", "job.xlsx");
  const [, ...cells] = await readSheet(readFileSync(join(folder, "job.xlsx")));

  expect(rows.map(({ label }) => label)).toEqual(LABELS.map((label) => label ?? "None"));
  expect(rows[3]).toMatchObject({ source: "job.txt", text: TEXTS[3], need: "must-have" });
  expect(cells.map(([, text, label, confidence]) => [text, label, confidence])).toEqual(
    rows.map(({ text, label, confidence }) => [text, label, Number(confidence)]),
  );
});

test("a posting past the limit is named, and nothing is printed", async () => {
  const { write, run } = scratchCli();
  const result = await run(["classify", write("job.txt", POSTING), write("long.txt", "word ".repeat(50_000))]);
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/^long.txt.*200,000 characters/) });
});
