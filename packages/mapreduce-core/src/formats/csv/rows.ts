import { excerpt, JobError } from "../../errors.js";
import type { CsvOptions } from "../../job/inputs.js";
import { FieldParser } from "./fields.js";
import type { Layout } from "./layout.js";
import { QUOTE, SPACE } from "./quotes.js";

export type CsvRow = Record<string, string>;

/** Makes objects of the text of rows. */
export class RowParser {
  private readonly layout: Layout;
  private readonly isRagged: boolean;
  private readonly hasQuotes: boolean;
  private readonly fields: FieldParser;
  private readonly template: CsvRow;

  constructor(layout: Layout, { quotes = true, ragged = false }: CsvOptions) {
    this.layout = layout;
    this.isRagged = ragged;
    this.hasQuotes = quotes;
    this.fields = new FieldParser(layout.delimiter, quotes);
    this.template = Object.fromEntries(layout.names.map((name) => [name, ""]));
  }

  /** Most rows can be sliced straight into an object. The library takes those with escapes, padding or faults. */
  parse(text: string): CsvRow {
    const { names, delimiter, trims } = this.layout;
    if (trims) return this.parseAny(text);
    const row = { ...this.template };
    let start = 0;
    for (let column = 0; column < names.length; column++) {
      if (start > text.length) return this.parseAny(text);
      const first = start < text.length ? text.charCodeAt(start) : 0;
      if (first === SPACE) return this.parseAny(text);
      const isQuoted = first === QUOTE && this.hasQuotes;
      let end = isQuoted ? text.indexOf('"', ++start) : text.indexOf(delimiter, start);
      if (end < 0) end = text.length;
      row[names[column]!] = text.slice(start, end);
      if (isQuoted && ++end !== text.length && text[end] !== delimiter) return this.parseAny(text);
      start = end + 1;
    }
    return start > text.length ? row : this.parseAny(text);
  }

  private parseAny(text: string): CsvRow {
    const { names, trims } = this.layout;
    const fields = this.fields.parse(text);
    if (fields.length !== names.length) this.checkWidth(fields);
    const row = { ...this.template };
    for (let column = Math.min(fields.length, names.length) - 1; column >= 0; column--)
      row[names[column]!] = trims ? fields[column]!.trim() : fields[column]!;
    return row;
  }

  /** A label, sums, and nothing where there is nothing to add up. */
  isTotal(text: string): boolean {
    const { delimiter, names } = this.layout;
    const [label = "", ...cells] = text.replaceAll('"', "").split(delimiter, names.length);
    return /^(?:grand )?totals?:? *$/i.test(label) && cells.some((cell) => cell.trim() === "");
  }

  private checkWidth(fields: readonly string[]): void {
    const { names, delimiter } = this.layout;
    const isShort = fields.length < names.length;
    if (isShort ? this.isRagged : fields.slice(names.length).every((field) => field.trim() === "")) return;
    const remedy = isShort
      ? "If rows may end early, give the format { ragged: true }."
      : `Put quotes round a field that holds ${JSON.stringify(delimiter)}. If those are not the columns, give the format skipLines, delimiter or columns.`;
    throw new JobError(
      `The row has ${fields.length} field${fields.length === 1 ? "" : "s"}, but the columns are ${names.length}: ${excerpt(names.join(", "))}. ${remedy}`,
    );
  }
}
