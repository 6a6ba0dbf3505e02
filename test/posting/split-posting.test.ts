import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitPosting } from "../../src/posting/split-posting.ts";
import { UserError } from "../../src/user-error.ts";
import { letters, wrap } from "./text.ts";

const texts = (text) => splitPosting(text).map((segment) => segment.text);
const headings = (text) => splitPosting(text).flatMap(({ text, layout }) => (layout.heading ? [text] : []));
const sections = (text) => splitPosting(text).flatMap(({ layout }) => (layout.heading ? [] : [layout.section]));

describe("one sentence stays whole", () => {
  test.each([
    "Python",
    "Teamwork",
    "Qualifications",
    "B.S. in C.S. or a related field",
    "A Ph.D. in physics, or an M.Sc. with papers",
    "Cloud tools, e.g. AWS or Azure, and editors, i.e. Vim",
    "Services in Node.js, ASP.NET Core and .NET 8",
    "Scripts in PowerShell, JavaScript and PyTorch for iOS, macOS and eCommerce",
    "Daily use of QuickBooks, InDesign, ServiceNow, SolidWorks and SuccessFactors",
    "3+ yrs. exp. with lathes",
    "Report to the Sr. Engineer at the St. Louis plant",
    "Must be a U.S. Citizen",
    "Lift 50 lbs. without help from 8:30 a.m. to 5 p.m. daily",
    "Follow ADA and OSHA rules, and write up RCAs",
    "A GPA of 3.5 and Web2 or B2B exposure",
    "See https://example.com/Jobs?id=4&refCode=Ab for the form",
    "Location: Leeds",
    "Two to four years - ideally in retail - on a shop floor",
    "3+ years Experience with boilers",
    "> 5 years in audit",
  ])("%s", (text) => {
    expect(splitPosting(text)).toMatchObject([{ text, layout: { heading: false } }]);
  });
});

describe("sentences are parted", () => {
  test.each([
    ["Lead small projects.", " ", "Review code."],
    ["Lead small projects.", "", "Continuously improve them."],
    ["Requirements", "", "State-issued licence"],
    ["DUTIES", "", "Sweep the yard"],
    ["KEY DUTIES", " ", "Sweep the yard"],
    ["Duties:", " ", "Sweep the yard"],
    ["Neat handwriting", "", "Fluent Welsh"],
    ["Good with Excel", "", "Ability to type"],
    ["A diploma or GED", "", "Valid permit"],
    ["A nursing degree", "", "3+ years on a ward"],
    ["Knows the tools (saws, drills)", "", "Tidy worker"],
    ["Keep tidy records", " ", "Maintain a clean bench"],
    ["You may work in the U.S.", " ", "We do not sponsor visas."],
    ["Mops, brooms, etc.", " ", "Uniform is supplied."],
    ["Lift up to 40 lbs.", "", "Ability to climb"],
    ["must know python.", " ", "good with people"],
    ["Like dogs?", " ", "So do we!"],
  ])("%s%s%s", (first, gap, second) => {
    expect(texts(first + gap + second)).toEqual([first, second]);
  });
});

describe("lists", () => {
  const items = ["Bake bread", "Clean the ovens", "Serve customers"];

  test.each(["• ", "•", "·\t", "- ", "-", "* ", "– ", "o ", "➢ ", "\uF0B7 ", "✅ ", "👉🏽 ", ":star: ", "a) ", "•\n"])(
    "marked with %j",
    (mark) => expect(texts(items.map((item) => mark + item).join("\r\n"))).toEqual(items),
  );

  test.each([
    "1. Bake bread\n2. Clean the ovens\n3. Serve customers",
    "(i) Bake bread\n(ii) Clean the ovens\n(iii) Serve customers",
    "1) Bake bread 2) Clean the ovens 3) Serve customers",
    "• Bake bread • Clean the ovens • Serve customers",
    "- Bake bread - Clean the ovens - Serve customers",
    "o Bake bread o Clean the ovens o Serve customers",
    "Bake bread\n\n-----\n\nClean the ovens\nServe customers",
  ])("%j", (text) => expect(texts(text)).toEqual(items));

  test("items in lower case are not taken for one wrapped line", () => {
    const lines = ["keep the stockroom tidy and safe at all times", "order flour and yeast from our two suppliers"];
    expect(texts(lines.join("\n"))).toEqual(lines);
  });
});

describe("hard-wrapped text", () => {
  const posting = [
    "About us",
    "Harbour Bakery has made bread for the town since the old mill closed, and now supplies forty cafés along the coast. We bake everything by hand.",
    "Duties",
    "• Mix, shape and bake the morning bread to our recipes, and check every batch before it leaves for the shops in Whitby",
    "• Clean the ovens",
    "• Keep the allergen records up to date and show them to the Environmental Health Officer whenever you are asked to",
    "Requirements",
    "• Two years in a craft bakery or a hotel pastry section, with a good understanding of sourdough and laminated doughs",
  ].join("\n");

  test.each([50, 64, 72, 80, 100])("reads the same at %i columns", (width) => {
    expect(texts(wrap(posting, width))).toEqual(texts(posting));
  });
});

describe("headings", () => {
  test.each([
    "# Life on the farm",
    "**Life on the farm**",
    "*Life on the farm*",
    "Life on the farm\n===",
    "Life on the farm",
  ])("%j is one above a list", (line) => {
    expect(headings(`${line}\n- Milk the cows`)).toEqual(["Life on the farm"]);
  });

  test.each([
    ["Key Responsibilities", "duties"],
    ["Main duties of the post", "duties"],
    ["What you’ll be doing", "duties"],
    ["In this role, you will:", "duties"],
    ["Person Specification", "qualifications"],
    ["Essential criteria", "qualifications"],
    ["About you", "qualifications"],
    ["EDUCATION & EXPERIENCE", "qualifications"],
    ["Education:", "education"],
    ["Skills required", "skills"],
    ["Physical Demands", "conditions"],
    ["About the role", "summary"],
    ["About Harbour Bakery", "background"],
    ["What's in it for you?", "background"],
    ["How to apply", "background"],
    ["Closing date", "details"],
  ])("%s opens %s", (heading, section) => {
    expect(sections(`${heading}\nSomething follows here.`)).toEqual([section]);
  });

  test.each([
    "Skills\nPython\nCustomer Service\nStrong Communication Skills\nTravel required\nWork with the client",
    "Skills\n• Python\n• Technical knowledge\n• **Spanish**: spoken and written",
    "Skills\nFive years with each of the following tools:\n• Lathes",
    "Skills\n**Must have a forklift licence**\n*5+ years in a warehouse*\n• Lathes",
  ])("short items are not headings: %j", (text) => expect(headings(text)).toEqual(["Skills"]));

  test("a field speaks only for itself", () => {
    expect(sections("Duties\nSalary: £30,000\nBake bread")).toEqual(["details", "duties"]);
    expect(sections("Location\nWhitby\nBake bread")).toEqual(["details", "unknown"]);
  });

  test("prose after a list is outside its section", () => {
    expect(sections("Duties\n• Bake bread\n\nWe close on Sundays.")).toEqual(["duties", "unknown"]);
  });

  test("a subheading keeps the section that it opens", () => {
    expect(sections("Duties\nIn the mornings:\nBake bread")).toEqual(["duties"]);
  });
});

describe("no text is lost or invented", () => {
  const words = ["Skills", "bake", "Must", "and", "e.g.", "B.S.", ".NET", "350", "ÉCOLE", "日本語", "Duties:", "C++"];
  const gaps = [" ", " ", "", ". ", ".", ", ", "\n", "\n\n", "\n• ", " • ", "\n- ", "\n# ", "**", "?", " (", ") "];

  test("in text like a posting's", () => {
    const parts = fc.array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(...gaps)), {
      maxLength: 80,
      size: "max",
    });
    fc.assert(
      fc.property(parts, (pairs) => {
        const text = pairs.flat().join("");
        expect(letters(texts(text).join(""))).toBe(letters(text));
      }),
      { numRuns: 500 },
    );
  });

  test("in any text, each segment is found in order and has something to read", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", size: "medium" }), (text) => {
        let rest = letters(text);
        for (const part of texts(text).map(letters)) {
          expect(part).not.toBe("");
          expect(rest).toContain(part);
          rest = rest.slice(rest.indexOf(part) + part.length);
        }
      }),
    );
  });
});

describe("limits", () => {
  test("200,000 characters are read, and one more is refused", () => {
    expect(splitPosting("a".repeat(200_000))).toHaveLength(1);
    expect(() => splitPosting("a".repeat(200_001))).toThrow(UserError);
    expect(() => splitPosting("a".repeat(200_001))).toThrow("more than 200,000 characters");
  });

  test("5,000 sentences are read, and one more is refused", () => {
    expect(splitPosting("Bake bread. ".repeat(5_000))).toHaveLength(5_000);
    expect(() => splitPosting("Bake bread. ".repeat(5_001))).toThrow("more than 5,000 sentences");
  });

  test("text with nothing to read has no sentences", () => {
    expect(splitPosting(" \n•\n---\n🎉")).toEqual([]);
  });
});
