export type Write = (bytes: Uint8Array | string) => Promise<void>;

/** A list of results: lines for people, or with `--json` one array of the records behind them. */
export class Output {
  readonly write: Write;
  readonly #json: boolean;
  #records = 0;

  constructor(write: Write, json: boolean) {
    this.write = write;
    this.#json = json;
  }

  /** A line that is only for people, such as a heading. */
  async remark(line: string): Promise<void> {
    if (!this.#json) await this.write(`${line}\n`);
  }

  report(line: string, record: object): Promise<void> {
    if (!this.#json) return this.write(`${line}\n`);
    return this.write(`${this.#records++ === 0 ? "[" : ","}\n  ${JSON.stringify(record)}`);
  }

  async end(): Promise<void> {
    if (this.#json) await this.write(this.#records === 0 ? "[]\n" : "\n]\n");
  }
}

/** Lines of cells two spaces apart. The first column is aligned left, and the others as asked. */
export function alignColumns(
  rows: readonly (readonly string[])[],
  align: "left" | "right" = "left",
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const pad = (cell: string, column: number, { length }: readonly string[]): string => {
    if (align === "right" && column > 0) return cell.padStart(widths[column]!);
    return column === length - 1 ? cell : cell.padEnd(widths[column]!);
  };
  return rows.map((row) => row.map(pad).join("  "));
}

/** Control characters in a name would break its line, or command the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "?");
}
