import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchCli } from "../support/run-cli.ts";

test.each(["classify", "label", "train", "import", "export", "stats"])("%s --help has an example", async (command) => {
  expect(await scratchCli().output(command, "--help")).toMatch(new RegExp(`Examples:\n  jobsift ${command}`));
});

test.each([
  ["classify missing.txt", /Cannot read missing.txt because there is no such file/],
  ["classify .", /it is a folder/],
  ["classify -", /Standard input is empty/],
  ["classify rows.csv", /is a table/],
  ["label rows.csv --text-column line", /no column named "line"/],
  ["label rows.csv --format submission", /--id-column/],
  ["import rows.csv", /no sentences/],
  ["train rows.csv --recipe deep", /tuned, classic/],
])("jobsift %s fails with one line, and makes no database", async (command, cause) => {
  const cli = scratchCli();
  cli.write("rows.csv", "text,label\n");
  const { code, stdout, stderr } = await cli.run(command.split(" "));

  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(cause)]);
  expect(existsSync(cli.database)).toBe(false);
});

test("an output file that cannot be written is named", async () => {
  const { code, stderr } = await scratchCli().run(["export", "--output", "nowhere/votes.csv"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Cannot write nowhere\/votes.csv/)]);
});

describe("the database", () => {
  const unset = { env: { JOBSIFT_DB: undefined } };

  test("is in the user's data folder by default", async () => {
    const cli = scratchCli();
    await cli.run(["export"], unset);
    expect(readdirSync(cli.folder, { recursive: true })).toContainEqual(
      expect.stringMatching(/\/jobsift\/jobsift.db$/),
    );
  });

  test("can be named in .env, unless the environment names it", async () => {
    const cli = scratchCli();
    cli.write(".env", "\ufeffJOBSIFT_DB=~/team/votes.db\r\n");
    await cli.run(["export"]);
    expect(existsSync(join(cli.folder, "team"))).toBe(false);
    await cli.run(["export"], unset);
    expect(existsSync(join(cli.folder, "team/votes.db"))).toBe(true);
  });
});
