import { JobError } from "../../errors.js";
import type { CsvOptions } from "../../job/inputs.js";
import { ByteWriter } from "../../records/byte-writer.js";
import { type Records, recordTooLong } from "../record-reader.js";
import { type LineBlock, PRINTABLE_BYTES_MAX } from "../text/line-blocks.js";
import { type Decode, decodeStrictly, Lines } from "../text/lines.js";
import type { Layout } from "./layout.js";
import { FIELD_START, LOOK_BACK_BYTES, QUOTE, QUOTED, Quotes, SPACE } from "./quotes.js";
import { RowParser } from "./rows.js";

const LOWER_CASE = 0x20;
const [T, O, G, R] = Buffer.from("togr");
const TOTAL_ROW =
  'The row looks like a spreadsheet\'s total, which would be counted twice. Give the format { totals: "skip" } or { totals: "keep" }.';

/** The part of a file whose rows are being read. */
export interface RowRange {
  readonly decode: Decode | undefined;
  /** Rows that start here or later are the next piece's. Infinity if there is none. */
  readonly endOffset: number;
}

/** A cursor over the rows in one block of lines after another. A row may span lines, and blocks. */
export class CsvRecords implements Records {
  readonly quotes: Quotes;
  /** The piece has no more rows. */
  isDone = false;
  private readonly lines = new Lines();
  private readonly parser: RowParser;
  private readonly hasQuotes: boolean;
  private readonly totals: CsvOptions["totals"];
  private readonly delimiter: number;
  private readonly header: string | undefined;
  private readonly headerBytes: number;
  private readonly rowBytesMax: number;
  private range: RowRange = { decode: undefined, endOffset: Infinity };
  private state = FIELD_START;
  private rowOffset = 0;
  /** The lines so far of a row that has several. */
  private readonly held = new ByteWriter();
  private isTooLong = false;
  private isTotal = false;

  constructor(layout: Layout, options: CsvOptions, rowBytesMax: number) {
    this.quotes = new Quotes(layout.delimiter);
    this.parser = new RowParser(layout, options);
    this.hasQuotes = options.quotes ?? true;
    this.totals = options.totals;
    this.delimiter = layout.delimiter.charCodeAt(0);
    this.header = layout.names.length > 1 ? layout.header : undefined;
    this.headerBytes = this.header === undefined ? -1 : Buffer.byteLength(this.header);
    this.rowBytesMax = rowBytesMax;
  }

  startPiece(range: RowRange): void {
    this.range = range;
    this.state = FIELD_START;
    this.isDone = false;
  }

  load(block: LineBlock): void {
    this.lines.load(block, Infinity, this.range.decode);
  }

  /** Takes the start of a line that is past the limit. Returns whether its row is this piece's, and has yet to be refused. */
  startLongLine(offset: number): boolean {
    if (this.state === QUOTED ? this.isTooLong : !this.startRow(offset)) return false;
    this.isTooLong = true;
    return true;
  }

  /** Takes bytes that no block holds. */
  pass(bytes: Uint8Array): void {
    if (this.hasQuotes) this.state = this.quotes.after(this.state, bytes);
  }

  endFile(): void {
    if (this.state !== QUOTED) return;
    throw new JobError(
      `A quote in the row at byte ${this.rowOffset} is never closed. Close it, ` +
        "or give the format { quotes: false } if this file's quotes are ordinary characters.",
    );
  }

  next(): boolean {
    const { lines } = this;
    while (lines.next()) {
      if (this.state === QUOTED) {
        if (this.continueRow()) return true;
      } else if (!this.startRow(lines.offset())) {
        return false;
      } else if (this.takeFirstLine()) {
        return true;
      }
    }
    return false;
  }

  read(): unknown {
    const { lines, held, parser } = this;
    if (this.isTooLong) throw recordTooLong(this.rowBytesMax);
    if (this.isTotal) throw new JobError(TOTAL_ROW);
    if (held.length > 0) return parser.parse(decodeStrictly(held.written(), this.range.decode));
    return parser.parse(lines.text(lines.start, lines.end));
  }

  offset(): number {
    return this.rowOffset;
  }

  printable(): string {
    return this.held.length > 0
      ? this.held.written().toString("utf8", 0, PRINTABLE_BYTES_MAX)
      : this.lines.printable();
  }

  private startRow(offset: number): boolean {
    this.isDone = offset >= this.range.endOffset;
    this.rowOffset = offset;
    this.held.length = 0;
    this.isTooLong = false;
    this.isTotal = false;
    return !this.isDone;
  }

  /** Returns whether the line is a whole row, and a record. */
  private takeFirstLine(): boolean {
    const { lines } = this;
    if (this.hasQuotes && lines.first('"') < lines.end && this.endsInQuotes()) {
      this.held.writeRange(lines.memory, lines.start, lines.afterEnd());
      return false;
    }
    if (this.isEmpty() || this.repeatsHeader()) return false;
    this.isTotal = this.totals !== "keep" && this.mayBeTotal() && this.parser.isTotal(lines.printable());
    return !(this.isTotal && this.totals === "skip");
  }

  /** Returns whether the row is now whole, or has just passed the limit. */
  private continueRow(): boolean {
    const { lines, held } = this;
    const { endOffset } = this.range;
    const goesOn = this.endsInQuotes();
    if (
      this.rowOffset < endOffset - LOOK_BACK_BYTES &&
      lines.offset() + lines.afterEnd() - lines.start >= endOffset
    ) {
      throw new JobError(
        `The row has line ends within quotes and is longer than ${LOOK_BACK_BYTES} bytes, so the next split cannot find ` +
          "its end. Check for a quote that is not closed, or give the format { splittable: false }.",
      );
    }
    if (this.isTooLong) return false;
    held.writeRange(lines.memory, lines.start, goesOn ? lines.afterEnd() : lines.end);
    this.isTooLong = held.length > this.rowBytesMax;
    return this.isTooLong || !goesOn;
  }

  private endsInQuotes(): boolean {
    const { memory, start, end } = this.lines;
    const isOpen = this.quotes.after(this.state, memory.bytes, start, end) === QUOTED;
    this.state = isOpen ? QUOTED : FIELD_START;
    return isOpen;
  }

  private isEmpty(): boolean {
    const { memory, start, end } = this.lines;
    for (let at = start; at < end; at++) {
      const byte = memory.view.getUint8(at);
      if (byte > SPACE && byte !== this.delimiter) return false;
    }
    return true;
  }

  /** Spares nearly every row a closer look. */
  private mayBeTotal(): boolean {
    const { memory, start } = this.lines;
    const at = memory.view.getUint8(start) === QUOTE ? start + 1 : start;
    const first = memory.view.getUint8(at) | LOWER_CASE;
    const second = memory.view.getUint8(at + 1) | LOWER_CASE;
    return (first === T && second === O) || (first === G && second === R);
  }

  /** As it does in files that were joined. */
  private repeatsHeader(): boolean {
    const { memory, start, end } = this.lines;
    return end - start === this.headerBytes && memory.bytes.toString("utf8", start, end) === this.header;
  }
}
