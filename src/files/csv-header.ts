import { type Options, parse } from "csv-parse/sync";
import { type ChosenNames, HEAD_ROWS, likeliestHeader } from "./columns.ts";
import { badRow } from "./refusals.ts";
import type { Row } from "./sheet.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const MAX_HEAD_LENGTH = 100_000;

/** People save files with mixed line ends, stray quotation marks and short rows. */
export const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_quotes: true,
  relax_column_count: true,
};

export interface Header extends Row {
  cells: string[];
  delimiter: string;
  /** Where it lies in the head, in bytes. */
  start: number;
  end: number;
  /** Whether the file puts a space after each separator. */
  isPadded: boolean;
}

/** Enough lines to hold the header. */
export async function readHead(texts: AsyncIterator<string>): Promise<Buffer> {
  let head = "";
  for (let lineEnds = 0; lineEnds <= HEAD_ROWS && head.length < MAX_HEAD_LENGTH; ) {
    const { done, value } = await texts.next();
    if (done) break;
    head += value;
    lineEnds += value.match(/\r\n?|\n/g)?.length ?? 0;
  }
  return Buffer.from(head);
}

/** Tries every separator, since the right one is that under which a row has the expected column names. */
export function findHeader(name: string, head: Buffer, chosen: ChosenNames): Header | undefined {
  const candidates = SEPARATORS.flatMap((delimiter) => firstRows(head, delimiter));
  const header = likeliestHeader(candidates, chosen);
  if (header && header.end - header.start >= MAX_HEAD_LENGTH) {
    throw badRow(name, header.number, "is too long for a header: start the table with a row of column names");
  }
  return header;
}

function firstRows(head: Buffer, delimiter: string): Header[] {
  const rows: Header[] = [];
  let start = 0;
  parse(head, {
    ...LENIENT,
    delimiter,
    ltrim: true,
    skip_records_with_error: true,
    to: HEAD_ROWS,
    on_record: (cells, { bytes }) => {
      const isPadded = head.subarray(start, bytes).includes(`${delimiter} `);
      rows.push({ number: rows.length + 1, cells, delimiter, start, end: bytes, isPadded });
      start = bytes;
      return cells;
    },
  });
  return rows;
}
