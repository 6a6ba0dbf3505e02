import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { openTable } from "../../src/files/open-table.ts";
import { writeTable } from "../../src/files/write-table.ts";

const write = (rows, format, forExcel = false) => buffer(writeTable([rows], { name: "out", format, forExcel }));

async function roundTrip(rows, format) {
  const table = await openTable({ name: `out.${format}`, chunks: [await write(rows, format, true)] }, ["text"]);
  const read = [table.header];
  for await (const batch of table.batches) read.push(...batch.map(({ cells }) => cells));
  return read;
}

const AWKWARD = [..."'\"-+=@,; \t\r\n\0\u001b\ufffd<&1aé🍰", "_x0041_", "_x0041", "\r\n"];
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 });

test.each(["csv", "xlsx"])("any text comes back from %s as it was written", async (format) => {
  await fc.assert(
    fc.asyncProperty(fc.array(awkwardText, { maxLength: 60, size: "max" }), async (texts) => {
      const rows = [["text", "label"], ...texts.map((text) => [text, "Skill"])];
      expect(await roundTrip(rows, format)).toEqual(rows);
    }),
    { numRuns: 60 },
  );
});

test("a CSV cell that would run as a formula gets an apostrophe, and a number does not", async () => {
  const cells = ["=1+1", "- Python", "+3 years", "@home", " =A1", "'=A1", "'tis", "-5", -5];
  expect(String(await write([cells], "csv"))).toBe("'=1+1,'- Python,'+3 years,'@home,' =A1,''=A1,'tis,-5,-5\n");
});

test("a workbook holds no formulas, and keeps numbers and dates", async () => {
  const rows = [
    ["text", "pay", "posted", "open"],
    ["=1+1", 14.5, new Date("2026-05-04"), true],
  ];
  expect(strFromU8(unzipSync(await write(rows, "xlsx"))["xl/worksheets/sheet1.xml"])).not.toMatch(/<f[ >]/);
  expect(await roundTrip(rows, "xlsx")).toEqual(rows);
});

test("text too long for an Excel cell is refused, not cut", async () => {
  await expect(write([["text"], ["a".repeat(40_000)]], "xlsx")).rejects.toThrow(/Row 2 .* use CSV/);
});
