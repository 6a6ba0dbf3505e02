import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readerFor } from "../../src/model/base-model.ts";
import { hashOf } from "../../src/model/hash.ts";
import { HashFilter } from "../../src/model/hash-filter.ts";
import { HashIndex, UNKNOWN } from "../../src/model/hash-index.ts";
import { parseLabel } from "../../src/model/labels.ts";
import { hashOfNormalised, normalise } from "../../src/model/normalise.ts";
import { RECIPES } from "../../src/model/recipes.ts";
import { splitExamples, splitOf } from "../../src/model/split.ts";
import { lessonFeatures } from "../../src/model/team-counts.ts";
import { Tokens, WORD } from "../../src/model/tokens.ts";

function tokensOf(text) {
  const tokens = new Tokens();
  tokens.read(text);
  return Array.from({ length: tokens.size - 2 }, (_, index) => tokens.spell(WORD, index + 1)).join(" ");
}

function featuresOf(reader, text) {
  reader.read(text);
  return Array.from({ length: reader.size }, (_, feature) => [reader.name(feature), reader.hashes[feature]]);
}

const piece = fc.constantFrom(" ", " ", ".", ".NET", "C", "+", "#", "5", "HAVE", "Skills", "é", "e\u0301", "İ", "\n");
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.array(piece, { size: "medium" }).map((pieces) => pieces.join("")),
);

describe("tokens", () => {
  it.each([
    ["You must know C++, C# and R", "you must know c++ , c# and r"],
    ["5+ years in IT", "5+ years in it"],
    ["ASP.NET or .NET.", "asp .net or .net ."],
    ["Sales.Network well", "sales . network well"],
    ["A résumé, a re\u0301sume\u0301", "a résumé , a résumé"],
    ["401(k) and $20", "401 ( k ) and $ 20"],
    ["WE OFFERFlexible hours, APIs and PowerShell", "we offer flexible hours , apis and powershell"],
    ["✔️ 𝗕𝗼𝗹𝗱 “Опыт”", "bold опыт"],
  ])("reads %s", (text, tokens) => {
    expect(tokensOf(text)).toBe(tokens);
  });

  it("keeps the classic recipe to the textbook's words", () => {
    const names = featuresOf(readerFor("classic"), "You need 5+ years of SQL, and more SQL.").map(([name]) => name);
    expect(names).toEqual(["need", "years", "sql", "sql"]);
  });
});

describe.each(RECIPES)("%s features", (recipe) => {
  it("have printable names that hash to what the scanner found", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        for (const [name, hash] of featuresOf(readerFor(recipe), text)) {
          expect(hashOf(name)).toBe(hash);
          expect(name).toMatch(/^\P{Cc}+$/u);
        }
      }),
      { numRuns: 500 },
    );
  });

  it("do not depend on the sentence read before", () => {
    const reused = readerFor(recipe);
    fc.assert(
      fc.property(anyText, (text) => {
        expect(featuresOf(reused, text)).toEqual(featuresOf(readerFor(recipe), text));
      }),
      { numRuns: 500 },
    );
  });
});

describe("a lesson's features", () => {
  it("are its words, stems, pairs and opening, once each", () => {
    expect(lessonFeatures("Travel, travel abroad")).toEqual([
      ...["^", "^ trave", "travel", "<stem> trave"],
      ...["trave abroa", "abroad", "<stem> abroa", "abroa |"],
    ]);
  });

  it("are few, however long the text", () => {
    const text = Array.from({ length: 50_000 }, (_, at) => at.toString(36)).join(" ");
    expect(lessonFeatures(text).length).toBeLessThan(800);
  });
});

describe("a sentence's identity", () => {
  it("ignores case, spacing, punctuation and emoji", () => {
    expect(normalise("✔️ Bachelor's  DEGREE, 5+ years.")).toBe(normalise("bachelors degree 5 years"));
  });

  it("tells C++ from C# from C, and one script's words from another's", () => {
    expect(new Set(["C++", "C#", "C", "経験", "学位"].map(normalise)).size).toBe(5);
  });

  it.each(["", " - ", "+++", "👍", "\u0301"])("is empty for %j", (text) => {
    expect(normalise(text)).toBe("");
  });

  it("is the same with or without a curly quote", () => {
    fc.assert(fc.property(fc.string(), (text) => normalise(text) === normalise(`${text}”`)));
  });

  it("decides the split, which is 70/15/15", () => {
    const splits = splitExamples(Array.from({ length: 10_000 }, (_, at) => ({ text: `Sentence ${at}` })));
    expect(splits.train.length / 10_000).toBeCloseTo(0.7, 1.5);
    expect(splits.test.length / 10_000).toBeCloseTo(0.15, 1.5);
    expect(splits.test.every(({ text }) => splitOf(` ${text.toUpperCase()}!`) === "test")).toBe(true);
  });
});

it.each([
  ["soft skill", "SoftSkill"],
  ["Soft-Skills", "SoftSkill"],
  ["RESPONSIBILITIES", "Responsibility"],
  ["Ｓｏｆｔ　Ｓｋｉｌｌｓ", "SoftSkill"],
  ["none of these", "None"],
  ["constructor", undefined],
  ["", undefined],
])("reads the label %j", (text, label) => {
  expect(parseLabel(text)).toBe(label);
});

it("numbers hashes as a Map would", () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), { size: "large" }), fc.integer(), (hashes, other) => {
      const [index, map] = [new HashIndex(), new Map()];
      for (const hash of hashes) {
        index.add(hash);
        if (!map.has(hash)) map.set(hash, map.size + 1);
      }
      return [...hashes, other].every((hash) => index.rowOf(hash) === (map.get(hash) ?? UNKNOWN));
    }),
  );
});

it("lets every hash that was added through the filter, and few others", () => {
  const hashes = Array.from({ length: 20_000 }, (_, at) => hashOf(`word ${at}`));
  const [added, others] = [hashes.slice(0, 10_000), hashes.slice(10_000)];
  const filter = new HashFilter();
  for (const hash of added) filter.add(hash);
  expect(added.every((hash) => filter.mayHave(hash))).toBe(true);
  expect(others.filter((hash) => filter.mayHave(hash)).length).toBeLessThan(500);
});

it.each(["grapheme-ascii", "binary", fc.constantFrom(..."Cc5+# .é")])("hashes a key without making it (%#)", (unit) => {
  fc.assert(
    fc.property(fc.string({ unit }), (text) => hashOfNormalised(text) === hashOf(normalise(text))),
    { numRuns: 2000 },
  );
});
