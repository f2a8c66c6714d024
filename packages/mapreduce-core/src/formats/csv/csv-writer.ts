import { excerpt, JobError } from "../../errors.js";
import type { CsvOutputOptions } from "../../job/outputs.js";
import { isPlainObject } from "../../records/types.js";
import { jsonText } from "../json/json-text.js";
import { BufferedWriter, type Drain } from "../pair-writer.js";

/** A spreadsheet runs a cell that starts so, unless it is a number. */
const FORMULA = /^(?![+-]\d+(?:\.\d+)?(?:[eE][+-]?\d+)?$)(?:\s*[=+\-@]|[\t\r])/;
/** With the delimiters that a spreadsheet may take in place of the file's own. */
const NEEDS_QUOTES = /["\r\n,;\t|]|^ | $/;

/** Writes the key's fields and then the value's. An object gives the fields that the remaining columns name. */
export class CsvWriter extends BufferedWriter {
  private readonly columns: readonly string[] | undefined;
  private readonly delimiter: string;
  private readonly guardsFormulas: boolean;

  constructor(
    drain: Drain,
    { columns, delimiter = ",", guardFormulas = true }: CsvOutputOptions,
    hasHeader: boolean,
  ) {
    super(drain);
    this.columns = columns;
    this.delimiter = delimiter;
    this.guardsFormulas = guardFormulas;
    if (columns && hasHeader) this.writeRow(columns);
    this.keep();
  }

  write(key: unknown, value: unknown): void {
    const { columns } = this;
    const fields: unknown[] = [];
    this.addFields(fields, key);
    this.addFields(fields, value);
    // A missing value is an empty cell.
    if (columns && (value ?? null) === null && fields.length === columns.length - 1) fields.push(null);
    if (columns && fields.length !== columns.length) {
      throw new JobError(
        `The pair has ${fields.length} fields, but the output's columns are ${columns.length}: ` +
          `${excerpt(columns.join(", "))}. Emit a field for each.`,
      );
    }
    this.startPair();
    this.writeRow(fields);
    this.endPair();
  }

  private addFields(fields: unknown[], side: unknown): void {
    if (Array.isArray(side)) for (const field of side) fields.push(field);
    else if (isPlainObject(side))
      for (const name of this.remainingColumns(fields.length, side))
        fields.push(Object.hasOwn(side, name) ? side[name] : null);
    else if (side !== undefined && side !== null) fields.push(side);
  }

  private remainingColumns(filled: number, object: object): readonly string[] {
    if (this.columns) return this.columns.slice(filled);
    throw new JobError(
      "To write an object as CSV, name the columns, as in " +
        `csvOutput({ columns: ${excerpt(JSON.stringify(Object.keys(object)))} }), after any for the key.`,
    );
  }

  private writeRow(fields: readonly unknown[]): void {
    const row = fields.map((field) => this.cell(field)).join(this.delimiter);
    // Readers pass over an empty line.
    this.out.writeText(`${row || '""'}\n`);
  }

  private cell(field: unknown): string {
    if (field === undefined || field === null) return "";
    if (typeof field === "number") return `${field}`;
    let text =
      typeof field === "string"
        ? field
        : field instanceof Uint8Array
          ? Buffer.from(field).toString("base64")
          : jsonText(field);
    if (this.guardsFormulas && FORMULA.test(text)) text = `'${text}`;
    return NEEDS_QUOTES.test(text) || text.includes(this.delimiter)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  }
}
