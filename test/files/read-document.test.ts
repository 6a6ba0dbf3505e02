import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createDeflate } from "node:zlib";
import { describe, expect, test } from "vitest";
import { convert } from "../../src/files/convert/convert.ts";
import { MAX_UPLOAD_BYTES } from "../../src/files/limits.ts";
import { readDocument } from "../../src/files/read-document.ts";
import { docxOf, pdfOf, withZipField, zipOf } from "../support/sample-files.ts";

const read = (name, content) => readDocument(name, Buffer.from(content));
const lines = async (name, content) => (await read(name, content)).split("\n").filter(Boolean);

describe("text", () => {
  const posting = "Café manager\n– Two years’ experience 🍰";

  test.each([
    ["UTF-8", Buffer.from(posting)],
    ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${posting}`)],
    ["UTF-16, as Notepad saves it", Buffer.from(`\ufeff${posting}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${posting}`, "utf16le").swap16()],
  ])("reads %s", async (_, bytes) => {
    expect(await read("job.TXT", bytes)).toBe(posting);
  });

  test("keeps a character that falls across two slices", async () => {
    const long = `a${"é".repeat(40_000)}`;
    expect(await read("job.txt", long)).toBe(long);
  });

  test("takes a title without an extension for text", async () => {
    expect(await read("Sr. Engineer", "Write code")).toBe("Write code");
  });
});

test("Markdown loses its marks and keeps its lines", async () => {
  const markdown = [
    "---\ntitle: Baker\n---",
    "## What *you* bring",
    "* **Two** years with `C++` & [snake_case](https://example.com)\n  + 5 * 3 ovens",
    "",
    "> Early starts\n> Late finishes",
  ].join("\n");
  expect(await lines("job.md", markdown)).toEqual([
    "What you bring",
    "• Two years with C++ & snake_case",
    "• 5 * 3 ovens",
    "Early starts",
    "Late finishes",
  ]);
});

test("HTML loses its scripts, styles and navigation", async () => {
  const html = `<!doctype html><title>Jobs</title><style>p { color: red }</style>
    <nav><a href="/">Home</a></nav><script>track("visit")</script><p hidden>Saved</p>
    <h2>Your duties</h2><ul><li>Bake <b>bread</b> &amp; cakes</li><li><p>Order
    <a href="https://example.com">flour</a></p></li></ul><img src="logo.png" alt="Logo">
    <table><tr><th>Pay</th><td>&pound;14<br>an hour</td></tr></table><button>Apply</button>`;
  expect(await lines("job.html", html)).toEqual([
    "Your duties",
    "• Bake bread & cakes",
    "• Order flour",
    "Pay",
    "£14",
    "an hour",
  ]);
});

test("Word's lists become bullets, and its soft breaks lines", async () => {
  const docx = docxOf(["You have", "- A forklift licence", "- A head for heights", "3+ years\nPython"]);
  expect(await lines("job.docx", docx)).toEqual([
    "You have",
    "• A forklift licence",
    "• A head for heights",
    "3+ years",
    "Python",
  ]);
});

test("a PDF keeps the gaps between its paragraphs", async () => {
  const page = ["Duties", "", "Plan the rota and", "order the stock."];
  expect(await read("job.pdf", pdfOf(page))).toBe(page.join("\n"));
});

test("files that arrive together each get their own answer", async () => {
  const results = await Promise.allSettled([read("a.md", "# One"), read("b.pdf", "junk"), read("c.html", "<p>Three")]);
  expect(results.map((result) => result.value ?? result.reason.message)).toEqual([
    "One",
    expect.stringContaining("b.pdf is damaged"),
    "Three",
  ]);
});

describe("refusals", () => {
  const key = `<${"ab".repeat(32)}>`;
  const encryption = `/Encrypt << /Filter /Standard /V 1 /R 2 /O ${key} /U ${key} /P -4 >> /ID [${key} ${key}]`;
  const docx = docxOf(["Drive the van"]);

  test.each([
    ["empty.txt", "", /is empty/],
    ["blank.txt", " \n", /has no text/],
    ["app.html", "<script>render()</script>", /has no text/],
    ["windows.txt", Buffer.from("Café manager", "latin1"), /not UTF-8/],
    ["windows.html", Buffer.from("<p>Café manager", "latin1"), /not UTF-8/],
    ["unmarked-utf16.txt", Buffer.from("Manager", "utf16le"), /not UTF-8/],
    ["scan.pdf", pdfOf([]), /probably a scan/],
    ["locked.pdf", pdfOf(["Secret"], { trailer: encryption }), /encrypted/],
    ["cut.pdf", pdfOf(["Drive the van"]).subarray(0, 100), /damaged/],
    ["locked.docx", Buffer.from("d0cf11e0a1b11ae1", "hex"), /encrypted/],
    ["cut.docx", docx.subarray(0, 100), /damaged/],
    ["other.docx", zipOf({ "notes.txt": "hello" }), /not the kind of file/],
    ["bomb.docx", withZipField(docx, "unpackedSize", 300e6), /200 MB/],
    ["huge.txt", Buffer.alloc(MAX_UPLOAD_BYTES + 1, "a"), /20 MB/],
    ["photo.png", "PNG", /not a supported kind/],
    ["rows.csv", "text\nDrive the van", /jobsift label/],
  ])("%s is refused by name", async (name, content, cause) => {
    await expect(read(name, content)).rejects.toMatchObject({
      name: "UserError",
      message: expect.stringMatching(new RegExp(`^${name} .*${cause.source}`)),
    });
  });

  test("a parser that runs out of time is stopped, and the next file is read", async () => {
    const slow = Buffer.from("<div>".repeat(2_000_000));
    await expect(convert("html", "slow.html", [slow], 0.05)).rejects.toThrow(/slow.html needs over .* seconds/);
    expect(await read("next.html", "<p>Still here")).toBe("Still here");
  });

  test("a PDF that unpacks past the memory cap is stopped", async () => {
    const spaces = Array(700).fill(Buffer.alloc(1 << 20, " "));
    const packed = await buffer(Readable.from(spaces).pipe(createDeflate({ level: 1 })));
    const stream = `<< /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed.toString("latin1")}\nendstream`;
    await expect(read("bomb.pdf", pdfOf([], { stream }))).rejects.toThrow(/bomb.pdf needs over .* of memory/);
  });
});
