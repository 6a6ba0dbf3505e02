import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { expect, onTestFinished, test } from "vitest";
import { classifyPosting } from "../../src/service/classify.ts";
import { exportPosting } from "../../src/service/export-posting.ts";
import { labelUploadedTable } from "../../src/service/label-table.ts";
import { openWorkspace } from "../../src/service/open-workspace.ts";
import { xlsxOf, zipOf } from "../support/sample-files.ts";
import { scratchFolder } from "../support/scratch.ts";

const DEGREE = "Bachelor degree in accounting";

async function newWorkspace() {
  const workspace = await openWorkspace(join(scratchFolder(), "jobsift.db"));
  onTestFinished(() => workspace.close());
  return workspace;
}

test("a TSV file comes back as CSV that Excel can open, and other work goes on meanwhile", async () => {
  const workspace = await newWorkspace();
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  const file = await labelUploadedTable(
    workspace,
    "crm.tsv",
    Buffer.from(`id\ttext\n${`7\t${DEGREE}\n`.repeat(5000)}`),
  );
  clearImmediate(next);

  expect(file).toMatchObject({ name: "crm-labelled.csv", rows: 5000 });
  expect(String(file.bytes)).toMatch(`\ufeffid,text,predicted,confidence\n7,${DEGREE},Education,`);
  expect(turns).toBeGreaterThan(50);
});

test("a workbook comes back as a workbook, with its numbers and dates", async () => {
  const row = [DEGREE, 14.5, new Date("2026-05-04")];
  const workbook = await xlsxOf({ Roles: [["Sentence", "Pay", "Posted"], row] });
  const file = await labelUploadedTable(await newWorkspace(), "crm.xlsx", workbook);

  expect(file.name).toBe("crm-labelled.xlsx");
  expect((await readSheet(Buffer.from(file.bytes)))[1]).toEqual([...row, "Education", expect.any(Number)]);
});

test("a zip comes back as a zip", async () => {
  const file = await labelUploadedTable(await newWorkspace(), "crm.csv.zip", zipOf({ "crm.csv": `text\n${DEGREE}` }));
  expect(file.name).toBe("crm-labelled.csv.zip");
  expect(strFromU8(unzipSync(file.bytes)["crm-labelled.csv"])).toContain(`${DEGREE},Education`);
});

test("a table without rows is refused", async () => {
  await expect(labelUploadedTable(await newWorkspace(), "crm.csv", Buffer.from("text\n"))).rejects.toThrow(
    /no sentences/,
  );
});

test("a posting's download never holds a formula", async () => {
  const posting = classifyPosting(await newWorkspace(), DEGREE);
  expect(String(await exportPosting("=HYPERLINK(A1)", posting, "csv"))).toContain(
    `\n'=HYPERLINK(A1),${DEGREE},Education`,
  );
});
