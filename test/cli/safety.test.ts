import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEGREE, duties } from "../support/postings.ts";
import { scratchCli } from "../support/run-cli.ts";
import { xlsxOf } from "../support/sample-files.ts";

test("--output replaces neither a workbook that was read, nor a posting, nor the database", async () => {
  const cli = scratchCli();
  await cli.output("import", cli.write("votes.csv", "text,label\nKnows Zig,Skill"));
  cli.write("crm.xlsx", await xlsxOf({ Jan: [["text"], [DEGREE]] }));
  cli.write("job.txt", DEGREE);
  for (const args of [
    ["label", "crm.xlsx"],
    ["classify", "job.txt"],
    ["export", "--format", "csv"],
  ]) {
    const path = join(cli.folder, args[0] === "export" ? "jobsift.db" : args[1]);
    const before = readFileSync(path);
    expect(await cli.run([...args, "--output", path])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("would replace"),
    });
    expect(readFileSync(path).equals(before)).toBe(true);
  }
});

test("an extension that the command cannot write is refused", async () => {
  const { code, stderr } = await scratchCli().run(["stats", "--output", "report.pdf"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("cannot write .pdf")]);
});

test("rolling back an import brings back the vote that it superseded", async () => {
  const cli = scratchCli();
  await cli.output("import", cli.write("good.csv", "text,label\nKnows Zig,Skill"));
  const since = new Date().toISOString();
  expect(await cli.output("import", cli.write("bad.csv", "text,label\nKnows Zig,Education"))).toBe(
    "Imported 1 vote.\n",
  );
  await cli.output("votes", "--since", since, "--roll-back");
  expect(await cli.output("export")).toContain("Knows Zig,Skill");
});

test("untrain undoes a train on too little, and keeps the votes", async () => {
  const cli = scratchCli();
  await cli.output("import", cli.write("votes.csv", "text,label\nKnows Zig,Skill"));
  const before = await cli.output("stats", "--format", "json");
  const rows = duties(30).map((text) => `${text},Education`);
  const { stderr } = await cli.run(["train", cli.write("few.csv", ["text,label", ...rows].join("\n"))]);
  expect(stderr).toContain("jobsift untrain");
  await cli.output("untrain");
  expect(await cli.output("stats", "--format", "json")).toBe(before);
});

test("forget does not seem to succeed on a database that is not there", async () => {
  const cli = scratchCli();
  expect(await cli.run(["forget", "U1"])).toMatchObject({ code: 1, stderr: expect.stringContaining("no database at") });
  expect(existsSync(cli.database)).toBe(false);
});

test("import lists every bad row, and says when it passes over a predicted column", async () => {
  const cli = scratchCli();
  const bad = await cli.run(["import", cli.write("bad.csv", "text,label\nWeld,Skil\nBake,Skill\nDrive,\nSing,Exp")]);
  expect(bad.stderr).toMatch(/^Row 2 .*"Skil".*also wrong: row 4, 5/);
  const both = await cli.run(["import", cli.write("both.csv", "text,label,predicted\nWeld,Skill,Education")]);
  expect(both.stderr).toContain("--label-column predicted");
});

test("an empty row in a list of one column stays in its place", async () => {
  const cli = scratchCli();
  const lines = (await cli.output("label", cli.write("list.csv", "text\nKnows Go\n\nKnows C\n\n")))
    .trim()
    .split(/\r?\n/);
  expect(lines.map((line) => line.split(",")[0])).toEqual(["text", "Knows Go", "", "Knows C"]);
});
