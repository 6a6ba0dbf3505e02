import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { scratchCli } from "../support/run-cli.ts";

const statsOf = async (cli) => JSON.parse(await cli.output("stats", "--format", "json"));

describe("import and export", () => {
  test("an import is seen by the next command, and a second one changes nothing", async () => {
    const cli = scratchCli();
    cli.write("fix.csv", "text,label\nBachelor degree in mime,Soft Skill\n,Skill");
    const first = await cli.run(["import", "fix.csv"]);

    expect(first).toMatchObject({ stdout: "Imported 1 vote.\n", stderr: expect.stringContaining("skipped 1 row") });
    expect(await cli.output("label", "fix.csv")).toContain("mime,Soft Skill,SoftSkill,1\n");
    expect(await cli.output("import", "fix.csv")).toContain("Imported 0 votes");
    expect((await statsOf(cli)).feedback.votes).toBe(1);
  });

  test("one bad row stops the whole import", async () => {
    const cli = scratchCli();
    const { code, stderr } = await cli.run(["import", cli.write("fix.csv", "text,label\nWeld,Skill\nCut,Skil")]);

    expect([code, stderr]).toEqual([1, expect.stringMatching(/^Row 3 of fix.csv has the unknown class "Skil"/)]);
    expect((await statsOf(cli)).feedback.votes).toBe(0);
  });

  test.each(["csv", "xlsx"])("votes travel through %s with their text, voters and ties", async (format) => {
    const [from, to] = [scratchCli(), scratchCli()];
    const rows = ["- Python,Skill,ana", "=SUM(A1),None,ana", "'tis weld,Skill,ana", "+3 years,Experience,ana"];
    await from.output("import", from.write("votes.csv", `text,label,voter\n${rows.join("\n")}\n+3 years,Skill,bo`));
    const file = join(from.folder, `export.${format}`);
    await from.output("export", "--output", file);
    await to.output("import", file);

    const exported = await to.output("export");
    expect(exported).toBe(await from.output("export"));
    expect(
      parse(exported)
        .map(([text]) => text)
        .slice(1, 5),
    ).toEqual(["'- Python", "'=SUM(A1)", "'tis weld", "'+3 years"]);
    expect((await statsOf(to)).feedback).toMatchObject({ votes: 5, people: 2, disputed: 1 });
  });
});

describe("train", () => {
  const OPENINGS = {
    Education: "Diploma covering",
    Experience: "Years spent around",
    Requirement: "Licence concerning",
    Responsibility: "Oversee daily",
    Skill: "Proficient regarding",
    SoftSkill: "Patient despite",
  };
  const subjects = ["ovens", "cranes", "ledgers", "kennels", "ferries", "looms", "orchards", "kilns"];
  const pairs = subjects.flatMap((one) => subjects.map((other) => `${one} near ${other}`));
  const rows = Object.entries(OPENINGS).flatMap(([label, opening]) =>
    pairs.map((pair) => `${opening} ${pair},${label}`),
  );
  const TABLE = `text,label\n${rows.join("\n")}\n,Skill\nFree lunch,None\n`;

  test("reports on standard output, with progress and skipped rows on standard error", async () => {
    const cli = scratchCli();
    const { stdout, stderr } = await cli.run(["train", cli.write("rows.csv", TABLE), "--recipe", "classic"]);

    expect(stderr).toMatch(/skipped 1 row with no words.*Skipped 1 row labelled None.*Training .* 100%/s);
    expect(stdout).toContain("Accuracy is 100.0% on the test split");
    expect(stdout).toMatch(/SoftSkill +100.0% +100.0% +100.0% +\d+\n +Macro average.*\n +Weighted average/);
    expect(stdout).toMatch(/Confusion.*\n.*\n +Education +\d+ +0 +0 +0 +0 +0\n/);
    expect(stdout).toMatch(/0.0001 +[\d.]+%.*No smoothing +[\d.]+%/s);
    expect(stdout).toMatch(/Requirement +(licence, concerning|concerning, licence)/);
  });

  test("keeps the votes, and its splits are what stats scores and export writes", async () => {
    const cli = scratchCli();
    await cli.output("import", cli.write("fix.csv", "text,label\nJuggle,Skill"));
    const report = JSON.parse(await cli.output("train", cli.write("rows.csv", TABLE), "--format", "json"));
    const heldOut = parse(await cli.output("export", "--split", "test"), { columns: true });

    expect(report.recipe).toBe("tuned");
    expect(heldOut).toHaveLength(report.sizes.test);
    expect(await statsOf(cli)).toMatchObject({
      heldOut: { name: "the test split of rows.csv", size: report.sizes.test, accuracy: report.test.accuracy },
      feedback: { votes: 1 },
    });
  });

  test("a table too small to split leaves the starter in place", async () => {
    const cli = scratchCli();
    const { code, stderr } = await cli.run(["train", cli.write("rows.csv", "text,label\nWeld,Skill")]);

    expect([code, stderr]).toEqual([1, expect.stringContaining("too few")]);
    expect((await statsOf(cli)).base.isStarter).toBe(true);
  });

  test("the HTML report has every chart, loads nothing, and shows a table's name as text", async () => {
    const cli = scratchCli();
    await cli.output("train", cli.write("a&lt;b.csv", TABLE));
    await cli.output("import", cli.write("fix.csv", "text,label\nJuggle,Skill"));
    await cli.output("stats", "--output", "report.html");
    const page = readFileSync(join(cli.folder, "report.html"), "utf8");

    for (const title of ["By class", "Confusion", "Calibration", "Learning curve", "Smoothing", "Top words"]) {
      expect(page).toContain(`<h2>${title}</h2>`);
    }
    expect(page.match(/<svg/g)).toHaveLength(4);
    expect(page).toContain("a&amp;lt;b.csv");
    expect(page).not.toMatch(/<script|src=|href=|url\(|NaN|undefined/);
  });
});

test("a new install's stats name the check set, with the Ford accuracy beside it", async () => {
  const view = await scratchCli().output("stats");
  expect(view).toMatch(/Accuracy is [\d.]+% on the model-labelled check set \(\d+ sentences; 95% interval/);
  expect(view).toMatch(/scored [\d.]+% on the Ford test split/);
  expect(view).toContain("No votes yet");
});
