import type { CsvOptions } from "../../job/inputs.js";
import { ByteWriter } from "../../records/byte-writer.js";
import { ChunkReader } from "../chunk-reader.js";
import { LF, type LineSource, lineBlocks } from "../line-blocks.js";
import { lineAt } from "../line-formats.js";
import {
  OneRecord,
  type PieceSource,
  type ReaderOptions,
  type RecordReader,
  type Records,
} from "../record-reader.js";
import { openText, type TextBytes } from "../text-file.js";
import { CsvRecords } from "./csv-records.js";
import { findLayout, HEAD_BYTES } from "./layout.js";
import { findRowEnd } from "./quotes.js";

/** A layout, by the bytes above its rows. */
interface KnownLayout {
  readonly preamble: Buffer;
  readonly records: CsvRecords;
}

/** Each piece reads the header for itself, and finds its first row from the bytes just before it. */
export class CsvReader implements RecordReader {
  readonly #format: CsvOptions;
  readonly #options: ReaderOptions;
  readonly #pending = new ByteWriter();
  #last: KnownLayout | undefined;

  constructor(format: CsvOptions, options: ReaderOptions) {
    this.#format = format;
    this.#options = options;
  }

  async *blocks(source: PieceSource): AsyncIterable<Records> {
    const { start, end, size } = source.piece;
    const text = (await openText(
      start === 0 ? source : source.within(0, Math.min(size, HEAD_BYTES)),
      this.#format,
    ))!;
    const isWhole = text.endOffset === Infinity || this.#format.splittable === false;
    const input = new ChunkReader(text.chunks, text.firstOffset);
    try {
      // First, since a stream that was never started cannot be closed.
      const head = await input.peek(HEAD_BYTES);
      if (isWhole && start > 0) return;
      const layout = this.#layoutOf(head, text);
      if (!layout) return;
      const { preamble, records } = layout;
      await input.skip(preamble.length);
      const rowsStart = input.offset;
      // The first row is the first piece's, however early that ends.
      const endOffset = isWhole || end >= size ? Infinity : Math.max(end, rowsStart + 1);
      records.startPiece({ decode: text.decode, endOffset });
      if (start === 0) {
        yield* this.#rows(records, { chunks: input.rest(), firstOffset: rowsStart, startsMidLine: false });
      } else if (end > rowsStart + 1) {
        const rest = source.within(Math.max(start, rowsStart + 1), end);
        const from =
          this.#format.quotes === false
            ? rest.piece.start - 1
            : await findRowEnd(rest, records.quotes, rowsStart);
        if (from !== undefined)
          yield* this.#rows(records, { chunks: source.from(from), firstOffset: from, startsMidLine: true });
      }
    } finally {
      await input.close();
    }
  }

  lineAt(source: PieceSource, offset: number): Promise<number | undefined> {
    return lineAt(source, offset, this.#format, this.#options);
  }

  /** Small files come by the thousand with one header, and working out a layout costs more than reading one. */
  #layoutOf(head: Buffer, { decode }: TextBytes): KnownLayout | undefined {
    const known = this.#last?.preamble;
    if (known?.at(-1) === LF && known.equals(head.subarray(0, known.length))) return this.#last;
    const layout = findLayout(head, this.#format, decode);
    this.#last = layout && {
      preamble: Buffer.from(head.subarray(0, layout.rowsStart)),
      records: new CsvRecords(layout, this.#format, this.#options.recordBytesMax),
    };
    return this.#last;
  }

  async *#rows(records: CsvRecords, from: Omit<LineSource, "endOffset">): AsyncIterable<Records> {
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
      if (records.isDone) return;
    }
    records.endFile();
  }
}
