/** Works out from a file's first rows what its delimiter is, and which row is its header. */
import { excerpt, JobError } from "../../errors.js";
import type { CsvOptions } from "../../job/inputs.js";
import { type Decode, decodeStrictly } from "../text/lines.js";
import { FieldParser } from "./fields.js";
import { FIELD_START, Quotes } from "./quotes.js";

/** The header must end within this much of a file. */
export const HEAD_BYTES = 1 << 20;
const DELIMITERS = [",", ";", "\t", "|"];
const NUMBER = /^ *-?\d+(?:[.,]\d+)? *$/;
const SAMPLE_ROWS = 30;
/** The share of the rows below a title that must be as wide as the header. */
const AGREEMENT_MIN = 0.8;

export interface Layout {
  readonly delimiter: string;
  /** Without the unnamed columns at the right, which spreadsheets leave. */
  readonly names: readonly string[];
  /** The header as it is written, if there is one. */
  readonly header: string | undefined;
  readonly trims: boolean;
  /** How many bytes come before the rows. */
  readonly rowsStart: number;
}

interface Row {
  readonly start: number;
  readonly end: number;
  /** After its line end. */
  readonly next: number;
  /** In Latin-1, and none if the quotes are wrong. */
  readonly fields: readonly string[];
}

interface Candidate {
  readonly delimiter: string;
  readonly titles: readonly Row[];
  readonly header: Row;
  readonly below: readonly Row[];
  /** How many rows are as wide as the header, itself included. */
  readonly agreeing: number;
}

/** Undefined if the file has no row. */
export function findLayout(
  head: Buffer,
  options: CsvOptions,
  decode: Decode | undefined,
): Layout | undefined {
  let from = 0;
  for (let line = 0; line < (options.skipLines ?? 0) && from < head.length; line++)
    from = lineAt(head, from).next;
  // Excel's way to name the delimiter.
  const named = /^sep=([^\r\n"])(?:\r\n?|\n)/i.exec(head.toString("latin1", from, from + 7));
  from += named?.[0].length ?? 0;
  const given = options.delimiter ?? named?.[1];
  const found = choose(
    (given ? [given] : DELIMITERS).flatMap((delimiter) => candidate(head, from, delimiter, options) ?? []),
  );
  if (head.length >= HEAD_BYTES && (found?.header.next ?? Infinity) >= head.length)
    throw new JobError(`No row ends within the first ${HEAD_BYTES} bytes. Check that the file is CSV.`);
  if (!found) return undefined;

  const { delimiter, header: row } = found;
  if (options.columns)
    return {
      delimiter,
      names: options.columns,
      header: undefined,
      trims: options.trim ?? false,
      rowsStart: from,
    };
  checkTitles(found, head);
  if (options.skipLines === undefined) checkUnits(found, head);
  const header = decodeStrictly(head.subarray(row.start, row.end), decode);
  const fields = new FieldParser(delimiter, options.quotes ?? true).parse(header);
  const isPadded = fields.length > 1 && fields.slice(1).every((name) => name.startsWith(" "));
  const trims = options.trim ?? (isPadded || fields.every((name) => name !== name.trim()));
  return { delimiter, names: namesOf(fields), header, trims, rowsStart: row.next };
}

function lineAt(head: Buffer, start: number, quotes?: Quotes): Omit<Row, "fields"> {
  const rest = head.subarray(start);
  const length = quotes
    ? quotes.rowEnd(FIELD_START, rest)
    : rest.findIndex((byte) => byte === 0x0a || byte === 0x0d);
  const end = length < 0 ? head.length : start + length;
  return {
    start,
    end,
    next: Math.min(head.length, end + (head[end] === 0x0d && head[end + 1] === 0x0a ? 2 : 1)),
  };
}

function sampleRows(head: Buffer, from: number, delimiter: string, hasQuotes: boolean): Row[] {
  const quotes = hasQuotes ? new Quotes(delimiter) : undefined;
  const parser = new FieldParser(delimiter, hasQuotes);
  const rows: Row[] = [];
  for (let start = from; start < head.length && rows.length < SAMPLE_ROWS; ) {
    const line = lineAt(head, start, quotes);
    start = line.next;
    try {
      const fields = parser.parse(head.toString("latin1", line.start, line.end));
      if (filled(fields) > 0) rows.push({ ...line, fields });
    } catch {
      rows.push({ ...line, fields: [] });
    }
  }
  return rows;
}

function filled(fields: readonly string[]): number {
  return fields.filter((field) => field.trim() !== "").length;
}

/** A title is a row with one cell, above a table of several columns. */
function candidate(
  head: Buffer,
  from: number,
  delimiter: string,
  options: CsvOptions,
): Candidate | undefined {
  const rows = sampleRows(head, from, delimiter, options.quotes ?? true);
  const headedBy = (index: number): Candidate => {
    const header = rows[index]!;
    const agreeing = rows.slice(index).filter(({ fields }) => fields.length === header.fields.length).length;
    return { delimiter, titles: rows.slice(0, index), header, below: rows.slice(index + 1), agreeing };
  };
  const firstWide = rows.findIndex(({ fields }) => filled(fields) > 1);
  // An index column may have no name.
  const isHeader = rows[0]?.fields.length === 2 && rows[0].fields[0] === "";
  if (firstWide > 0 && !isHeader && !options.columns && options.skipLines === undefined) {
    const titled = headedBy(firstWide);
    if (titled.agreeing >= Math.max(2, AGREEMENT_MIN * (rows.length - firstWide))) return titled;
  }
  return rows.length > 0 ? headedBy(0) : undefined;
}

function choose(candidates: readonly Candidate[]): Candidate | undefined {
  const [best, rival] = candidates
    .filter(({ header }) => header.fields.length > 1)
    .sort((a, b) => b.agreeing - a.agreeing);
  if (best && rival?.agreeing === best.agreeing) {
    const [one, other] = [best, rival].map(({ delimiter }) => JSON.stringify(delimiter));
    throw new JobError(
      `The columns could be separated by ${one} or by ${other}. Say which, as in csv({ delimiter: ${other} }).`,
    );
  }
  return best ?? candidates[0];
}

function checkTitles({ titles, header }: Candidate, head: Buffer): void {
  const title = titles.at(-1);
  if (!title) return;
  // A lone name right above rows like `Smith, Jo` may as well be the header of one column.
  const mayBeOneColumn =
    title.fields.length === 1 && header.fields.length === 2 && title.next === header.start;
  const mayBeRecord = header.fields.some((field) => NUMBER.test(field));
  if (!mayBeOneColumn && !mayBeRecord) return;
  throw new JobError(
    `${JSON.stringify(excerpt(head.toString("utf8", title.start, title.end)))} could be a title or the header. ` +
      `If it is a title, use csv({ skipLines: ${linesBefore(head, header.start)} }). If not, name the columns, or for a single one use tsv().`,
  );
}

/** A row of units has text above columns of numbers, and nothing anywhere else. */
function checkUnits({ header, below: [first, ...rest] }: Candidate, head: Buffer): void {
  if (!first || first.fields.length < 2 || rest.length < 2) return;
  const isUnit = (field: string, column: number): boolean =>
    !NUMBER.test(field) && rest.every(({ fields }) => NUMBER.test(fields[column] ?? ""));
  if (!first.fields.every((field, column) => field.trim() === "" || isUnit(field, column))) return;
  throw new JobError(
    `${JSON.stringify(excerpt(head.toString("utf8", first.start, first.end)))} could be units or a record. ` +
      `If it is units, use csv({ skipLines: ${linesBefore(head, first.next)}, columns: […] }). ` +
      `If it is a record, use csv({ skipLines: ${linesBefore(head, header.start)} }).`,
  );
}

function linesBefore(head: Buffer, offset: number): number {
  return head.toString("latin1", 0, offset).split(/\r\n?|\n/).length - 1;
}

function namesOf(fields: readonly string[]): string[] {
  const names = fields.map((field) => field.trim());
  while (names.at(-1) === "") names.pop();
  const seen = new Set<string>();
  const repeated = names.find((name) => seen.size === seen.add(name).size);
  if (repeated === undefined) return names;
  throw new JobError(
    `The header has two columns called ${JSON.stringify(excerpt(repeated))}. Name them yourself, as in ` +
      'csv({ skipLines: 1, columns: ["a", "b"] }); skipLines is the number of lines above the first record.',
  );
}
