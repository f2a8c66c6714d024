import type { CsvOptions } from "../../job/inputs.js";
import { ByteWriter } from "../../records/byte-writer.js";
import { ChunkReader } from "../chunk-reader.js";
import {
  OneRecord,
  type PieceSource,
  type ReaderOptions,
  type RecordReader,
  type Records,
} from "../record-reader.js";
import { LF, type LineSource, lineBlocks } from "../text/line-blocks.js";
import { lineAt } from "../text/line-formats.js";
import type { Decode } from "../text/lines.js";
import { openText, type TextBytes } from "../text/text-file.js";
import { CsvRecords } from "./csv-records.js";
import { findLayout, HEAD_BYTES } from "./layout.js";
import { findRowEnd } from "./quotes.js";

/** A layout, by the bytes above its rows. */
interface KnownLayout {
  readonly preamble: Buffer;
  /** Any file that starts with the same bytes has the same layout. */
  readonly isRecognisable: boolean;
  readonly records: CsvRecords;
}

/** What one piece of a file has learnt for the next. A sample reads hundreds in a row. */
interface KnownFile {
  readonly location: string;
  readonly records: CsvRecords;
  readonly decode: Decode | undefined;
  readonly isWhole: boolean;
  readonly rowsStart: number;
  /** Where the last piece's rows ended, and so a row starts. */
  readTo?: number;
}

/** Each piece reads the header for itself, and finds its first row from the bytes just before it. */
export class CsvReader implements RecordReader {
  readonly #format: CsvOptions;
  readonly #options: ReaderOptions;
  readonly #pending = new ByteWriter();
  #last: KnownLayout | undefined;
  #file: KnownFile | undefined;

  constructor(format: CsvOptions, options: ReaderOptions) {
    this.#format = format;
    this.#options = options;
  }

  async *blocks(source: PieceSource): AsyncIterable<Records> {
    const { location, start, end, size } = source.piece;
    if (start > 0 && this.#file?.location === location) return yield* this.#laterRows(source, this.#file);
    const top = start === 0 ? source : source.within(0, Math.min(size, HEAD_BYTES));
    const text = (await openText(top, this.#format))!;
    const input = new ChunkReader(text.chunks, text.firstOffset);
    try {
      const layout = this.#layoutOf(await input.peek(HEAD_BYTES), text);
      if (!layout) return;
      input.at += layout.preamble.length;
      const rowsStart = input.offset;
      const isWhole = text.endOffset === Infinity || this.#format.splittable === false;
      const file = { location, records: layout.records, decode: text.decode, isWhole, rowsStart };
      this.#file = file;
      if (start > 0) return yield* this.#laterRows(source, file);
      // The first row is the first piece's, however early that ends.
      file.records.startPiece({
        decode: file.decode,
        endOffset: isWhole || end >= size ? Infinity : Math.max(end, rowsStart + 1),
      });
      yield* this.#rows(file, { chunks: input.rest(), firstOffset: rowsStart, startsMidLine: false });
    } finally {
      await input.close();
    }
  }

  lineAt(source: PieceSource, offset: number): Promise<number | undefined> {
    return lineAt(source, offset, this.#format, this.#options);
  }

  /** Small files come by the thousand with one header, and working out a layout costs more than reading one. */
  #layoutOf(head: Buffer, { decode }: TextBytes): KnownLayout | undefined {
    const last = this.#last;
    if (last?.isRecognisable && last.preamble.equals(head.subarray(0, last.preamble.length))) return last;
    const layout = findLayout(head, this.#format, decode);
    this.#last = layout && {
      preamble: Buffer.from(head.subarray(0, layout.rowsStart)),
      isRecognisable:
        layout.header !== undefined && layout.names.length > 1 && head[layout.rowsStart - 1] === LF,
      records: new CsvRecords(layout, this.#format, this.#options.recordBytesMax),
    };
    return this.#last;
  }

  async *#laterRows(source: PieceSource, file: KnownFile): AsyncIterable<Records> {
    const { records, decode, isWhole, rowsStart, readTo = rowsStart } = file;
    const { end, size } = source.piece;
    const start = Math.max(source.piece.start, rowsStart + 1);
    if (isWhole || start >= end) return;
    const from =
      this.#format.quotes === false
        ? start - 1
        : await findRowEnd(source.within(start, end), records.quotes, readTo < start ? readTo : rowsStart);
    if (from === undefined) return;
    records.startPiece({ decode, endOffset: end >= size ? Infinity : end });
    yield* this.#rows(file, { chunks: source.from(from), firstOffset: from, startsMidLine: true });
  }

  async *#rows(file: KnownFile, from: Omit<LineSource, "endOffset">): AsyncIterable<Records> {
    const { records } = file;
    const { recordBytesMax } = this.#options;
    const lines = { ...from, endOffset: Infinity, onSkip: (bytes: Uint8Array) => records.pass(bytes) };
    for await (const block of lineBlocks(lines, recordBytesMax, this.#pending)) {
      if (!block.isTooLong) {
        records.load(block);
        yield records;
      } else if (records.startLongLine(block.offset)) {
        yield OneRecord.tooLong(
          records.offset(),
          block.memory.bytes.toString("utf8", 0, block.length),
          recordBytesMax,
        );
      }
      if (!records.isDone) continue;
      file.readTo = records.offset();
      return;
    }
    records.endFile();
  }
}
