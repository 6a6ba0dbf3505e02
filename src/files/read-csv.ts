import { CsvError, Parser } from "csv-parse";
import { cellText, isBlank } from "./cell.ts";
import type { ChosenNames } from "./columns.ts";
import { findHeader, type Header, LENIENT, readHead } from "./csv-header.ts";
import { decodeText } from "./decode-text.ts";
import { unguardFormula } from "./formula-guard.ts";
import { badRow } from "./refusals.ts";
import type { Row, Sheet } from "./sheet.ts";
import type { Source } from "./source.ts";

/** No text holds this noncharacter, so the commas in a table of one column stay in their sentences. */
const NO_SEPARATOR = "\uffff";
const MAX_ROW_BYTES = 1_000_000;

/** What the parser makes of a quote that was left open until the opening quote of a later row. */
const SWALLOWED_ROWS = /^"[^"\r\n]*[\r\n][^"]*"[\p{L}\p{N}]/u;
/** The last line of a table that was copied from a chat. */
const CODE_FENCE = "```";

const OPEN_QUOTE = "opens a quotation mark that is not closed: close or remove it";
const TOO_LONG = "is over the limit of 1 MB, or opens a quotation mark that is not closed: shorten or close it";

/** Reads as far as the header, and streams the rest when asked. Gives nothing for a file without rows. */
export async function readCsv(source: Source, chosen: ChosenNames): Promise<Sheet | undefined> {
  const texts = decodeText(source);
  const head = await readHead(texts);
  const header = findHeader(source.name, head, chosen);
  if (!header) return undefined;

  async function* fromHeader(start: number): AsyncGenerator<Buffer | string> {
    yield head.subarray(start);
    yield* texts;
  }
  const batches = parseRows(source.name, header, fromHeader(header.start));
  return { name: source.name, header: header.cells.map((name) => unguardFormula(name.trim())), batches };
}

/** Collects rows in batches. Taking them from the stream one at a time costs as much as parsing them. */
class BatchParser extends Parser {
  readonly #header: Header;
  readonly #rows: Row[] = [];
  #blankLines = 0;

  constructor(header: Header) {
    const delimiter = header.cells.length === 1 ? NO_SEPARATOR : header.delimiter;
    super({ ...LENIENT, delimiter, ltrim: header.isPadded, skip_empty_lines: true, max_record_size: MAX_ROW_BYTES });
    this.#header = header;
    this.on("error", () => undefined); // `feed` is told as well.
  }

  get lastRowNumber(): number {
    return this.#header.number - 1 + this.info.records + this.info.empty_lines;
  }

  override push(cells: string[] | null): boolean {
    if (!cells || this.info.records === 1) return true;
    const number = this.lastRowNumber;
    // A spreadsheet saves an empty row of one column as a blank line. Those after the last row are never reached.
    for (; this.#header.cells.length === 1 && this.#blankLines < this.info.empty_lines; this.#blankLines++) {
      this.#rows.push({ number: number - (this.info.empty_lines - this.#blankLines), cells: [""] });
    }
    this.#rows.push({ number, cells });
    return true;
  }

  /** The rows that this text completes. Without text, the last row. */
  async feed(text?: Buffer | string): Promise<Row[]> {
    const error = await new Promise((done) => (text === undefined ? this.end(done) : this.write(text, done)));
    if (error) throw error;
    return this.#rows.splice(0);
  }
}

async function* parseRows(name: string, header: Header, texts: AsyncIterable<Buffer | string>): AsyncGenerator<Row[]> {
  const parser = new BatchParser(header);
  const width = header.cells.length;
  const isRow = ({ cells }: Row): boolean =>
    cells.length > 1 || (cells[0] !== CODE_FENCE && (width === 1 || !isBlank(cells[0])));
  const tidy = (rows: Row[]): Row[] => rows.filter(isRow).map((row) => fitToHeader(name, row, width));
  try {
    for await (const text of texts) yield tidy(await parser.feed(text));
    yield tidy(await parser.feed());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badRow(name, parser.lastRowNumber + 1, error.code === "CSV_MAX_RECORD_SIZE" ? TOO_LONG : OPEN_QUOTE);
  }
}

function fitToHeader(name: string, { number, cells }: Row, width: number): Row {
  const fitted: string[] = [];
  for (let column = 0; column < width; column++) {
    const text = cellText(cells[column]);
    if (SWALLOWED_ROWS.test(text)) throw badRow(name, number, OPEN_QUOTE);
    fitted.push(unguardFormula(text));
  }
  if (cells.length > width && !cells.slice(width).every(isBlank)) {
    throw badRow(name, number, "has more cells than the header: put text that holds the separator in quotation marks");
  }
  return { number, cells: fitted };
}
