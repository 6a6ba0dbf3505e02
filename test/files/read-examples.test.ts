import { describe, expect, test } from "vitest";
import { readExamples } from "../../src/files/read-examples.ts";
import { withZipField, xlsxOf, zipOf } from "../support/sample-files.ts";

const read = (name, content, options) => readExamples({ name, chunks: [Buffer.from(content)] }, options);

const EXAMPLES = [
  { text: "Calm, kind; patient", label: "SoftSkill" },
  { text: "Run the café", label: "Responsibility" },
];
const CLEAN = 'text,label\n"Calm, kind; patient",SoftSkill\nRun the café,Responsibility\n';
const ROWS = [["text", "label"], ...EXAMPLES.map(({ text, label }) => [text, label])];
const TSV = ROWS.map((row) => row.join("\t")).join("\n");

describe("tables as people save them", () => {
  test.each([
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["Windows line ends", CLEAN.replaceAll("\n", "\r\n")],
    ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
    ["mixed line ends", CLEAN.replace("\n", "\r\n")],
    ["semicolons", 'text;label\n"Calm, kind; patient";SoftSkill\nRun the café;Responsibility'],
    ["tabs", TSV],
    ["Excel's Unicode text", Buffer.from(`\ufeff${TSV}`, "utf16le")],
    ["a separator line", `sep=,\n${CLEAN}`],
    ["a title", `Café rôles; "draft", May\n\nType,Export\n${CLEAN}`],
    ["empty rows", `${CLEAN.replace("Run", ",\n\n  \nRun")},\n,\n\n`],
    ["spaces after commas", 'label, text\nSoftSkill, "Calm, kind; patient"\nResponsibility, Run the café'],
    ["other spellings", CLEAN.replace("text,label", "New Sentence ,TYPE").replace("SoftSkill", " soft skills")],
    ["a comma at the end of each row", CLEAN.replaceAll("\n", ",\n")],
  ])("%s", async (_, content) => {
    expect(await read("jobs.CSV", content)).toMatchObject({ examples: EXAMPLES, skipped: 0 });
  });

  test("a workbook with a cover sheet and a title", async () => {
    const workbook = await xlsxOf({ Cover: [["Made in May"]], Data: [["Roles"], [], ...ROWS] });
    expect(await read("jobs.xlsx", workbook)).toMatchObject({ name: "jobs.xlsx (Data)", examples: EXAMPLES });
  });

  test("a zip like Kaggle's, packed on a Mac", async () => {
    const zip = zipOf({
      "sample_submission.csv": "Sentence_id,Type\nA1,Skill",
      "test_data.csv": "Sentence_id,New_Sentence\nA1,Drive",
      "train_data.csv": CLEAN,
      "__MACOSX/._train_data.csv": Buffer.from([0, 5, 22, 7]),
    });
    expect(await read("archive.zip", zip)).toMatchObject({ name: "archive.zip (train_data.csv)", examples: EXAMPLES });
  });

  test("quotation marks inside an unquoted cell are text", async () => {
    const { examples } = await read("jobs.csv", 'text,label\nCut 5" pipe,Skill\n"Can do" attitude,SoftSkill');
    expect(examples.map(({ text }) => text)).toEqual(['Cut 5" pipe', '"Can do" attitude']);
  });
});

test("counts the rows that have no words", async () => {
  expect(await read("jobs.csv", `${CLEAN},Skill\n---,Skill\n`)).toMatchObject({ examples: EXAMPLES, skipped: 2 });
});

test("options name other columns, and one of several sheets", async () => {
  const renamed = [["Line", "Kind"], ...ROWS.slice(1)];
  const workbook = await xlsxOf({ May: renamed.slice(0, 2), June: renamed });
  const columns = { text: "line", label: "kind" };
  await expect(read("jobs.xlsx", workbook, { columns })).rejects.toThrow(/several tables \("May" and "June"\)/);
  await expect(read("jobs.xlsx", workbook, { columns, sheet: "July" })).rejects.toThrow(/no table named "July"/);
  expect((await read("jobs.xlsx", workbook, { columns, sheet: "june" })).examples).toEqual(EXAMPLES);
});

describe("refusals", () => {
  const zip = zipOf({ "jobs.csv": CLEAN });
  const manyRows = "Drive,Skill\n".repeat(3000);

  test.each([
    ["an unknown class", `Title\n\n${CLEAN}\n"Two\nlines",Skill\nDrive,Skil`, /^Row 8 of jobs.csv .* class "Skil"/],
    ["a missing label", `${CLEAN}${manyRows}Drive`, /^Row 3004 .* no label/],
    ["an unquoted comma", `${CLEAN}Weld, cut,Skill`, /^Row 4 .* more cells than the header/],
    ["a quote left open", `${CLEAN}"Weld,Skill\nCut,Skill`, /^Row 4 .* quotation mark/],
    ["a quote that a later row closes", `${CLEAN}"Weld,Skill\n"Cut",Skill`, /^Row 4 .* quotation mark/],
    ["a row past the limit", `${CLEAN}${"a".repeat(1_100_000)},Skill`, /^Row 4 .* limit of 1 MB/],
    ["Windows-1252 far down", Buffer.from(`text,label\n${manyRows}Café,Skill`, "latin1"), /not UTF-8/],
    ["an empty file", "", /is empty/],
    ["a header alone", "text,label\n", /no sentences/],
    ["no text column", "Line;Type\nDrive;Skill", /only "Line" and "Type".*--text-column/],
    ["no label column", "text\nDrive", /--label-column/],
    ["a repeated column", "text,Text,label\na,b,Skill", /more than one column named "text"/],
  ])("%s", async (_, content, message) => {
    await expect(read("jobs.csv", content)).rejects.toMatchObject({
      name: "UserError",
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ["cut.zip", zip.subarray(0, 60), /damaged/],
    ["altered.zip", withZipField(zip, "checksum", 1), /damaged/],
    ["understated.zip", withZipField(zip, "unpackedSize", 10), /damaged/],
    ["bomb.zip", withZipField(zip, "unpackedSize", 300e6), /limit of 200 MB/],
    ["locked.zip", withZipField(zip, "flags", 1), /encrypted/],
    ["photos.zip", zipOf({ "cat.png": "PNG" }), /no CSV or TSV files/],
    ["renamed.xlsx", CLEAN, /not the kind of file/],
    ["old.xls", "", /save it as .csv, .tsv or .xlsx/],
  ])("%s", async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message);
  });
});
