import Papa from "papaparse";
import { JobError } from "../../errors.js";

/** Cuts the text of one row into its fields. */
export class FieldParser {
  readonly #delimiter: string;
  readonly #parser: Papa.Parser | undefined;
  readonly #quotedField: RegExp;

  constructor(delimiter: string, hasQuotes: boolean) {
    this.#delimiter = delimiter;
    this.#parser = hasQuotes ? new Papa.Parser({ delimiter, newline: "\n" }) : undefined;
    const escaped = `\\x${delimiter.charCodeAt(0).toString(16).padStart(2, "0")}`;
    const spaces = delimiter === " " ? "" : " *";
    this.#quotedField = new RegExp(`(^|${escaped})${spaces}("[^"]*(?:""[^"]*)*")(?:${spaces}$)?`, "g");
  }

  parse(row: string): string[] {
    if (!this.#parser || !row.includes('"')) return row.split(this.#delimiter);
    // The library would take a quote after a space for an ordinary character.
    const mayBePadded = row.includes(' "') || row.endsWith(" ");
    const text = mayBePadded ? row.replace(this.#quotedField, "$1$2") : row;
    const { data, errors } = this.#parser.parse(text, 0, false) as Papa.ParseResult<string[]>;
    if (errors.length === 0) return data[0]!;
    throw new JobError(
      'A quoted field does not end where it should. Write a quote within it twice (""), ' +
        "or give the format { quotes: false } if this file's quotes are ordinary characters.",
    );
  }
}
