import { JobError } from "../errors.js";
import type { TextOptions } from "../job/inputs.js";
import { ByteWriter } from "../records/byte-writer.js";
import { JsonLineParser } from "./json-line.js";
import { type LineBlock, lineBlocks } from "./line-blocks.js";
import { type Decode, Lines } from "./lines.js";
import {
  OneRecord,
  type PieceSource,
  type ReaderLimits,
  type RecordReader,
  type Records,
  type Utf8Sink,
} from "./record-reader.js";
import { openText } from "./text-file.js";

export class TextRecords extends Lines implements Records {
  copy: Records["copy"];

  override load(block: LineBlock, endOffset: number, decode: Decode | undefined): void {
    super.load(block, endOffset, decode);
    this.copy = this.isUtf8() ? this.copyLine : undefined;
  }

  read(): unknown {
    return this.text(this.start, this.end);
  }

  protected copyLine(sink: Utf8Sink): void {
    const { memory, start, end } = this;
    sink.writeUtf8(memory, start, end, end + 1, end);
  }
}

export class KeyValueRecords extends TextRecords {
  override read(): unknown {
    const { start, end } = this;
    const tab = this.firstTab();
    return [this.text(start, tab), this.text(Math.min(tab + 1, end), end)];
  }

  protected override copyLine(sink: Utf8Sink): void {
    const { memory, start, end } = this;
    const tab = this.firstTab();
    sink.writeUtf8(memory, start, tab, Math.min(tab + 1, end), end);
  }
}

export class JsonRecords extends Lines implements Records {
  private readonly parser = new JsonLineParser();

  override next(): boolean {
    while (super.next()) if (!this.isBlank()) return true;
    return false;
  }

  read(): unknown {
    const { memory, start, end } = this;
    return this.parser.parse(this.text(start, end), memory, start, end);
  }

  private isBlank(): boolean {
    const { view } = this.memory;
    let at = this.start;
    while (at < this.end && view.getUint8(at) <= 0x20) at++;
    return at === this.end;
  }
}

/** Reads a format that has a record on each line. */
export class LineReader implements RecordReader {
  readonly #records: Lines & Records;
  readonly #options: TextOptions;
  readonly #lineBytesMax: number;
  readonly #pending = new ByteWriter();

  constructor(records: Lines & Records, options: TextOptions, { recordBytesMax }: ReaderLimits) {
    this.#records = records;
    this.#options = options;
    this.#lineBytesMax = recordBytesMax;
  }

  async *blocks(source: PieceSource): AsyncIterable<Records> {
    const text = await openText(source, this.#options.encoding);
    if (!text) return;
    for await (const block of lineBlocks(text, this.#lineBytesMax, this.#pending)) {
      if (block.isTooLong) {
        yield this.#tooLong(block);
      } else {
        this.#records.load(block, text.endOffset, text.decode);
        yield this.#records;
      }
    }
  }

  async lineAt(source: PieceSource, offset: number): Promise<number | undefined> {
    let line = 0;
    const reader = new LineReader(new TextRecords(), this.#options, { recordBytesMax: this.#lineBytesMax });
    for await (const lines of reader.blocks(source)) {
      while (lines.next()) {
        line++;
        if (lines.offset() >= offset) return line;
      }
    }
    return undefined;
  }

  #tooLong({ memory, length, offset }: LineBlock): Records {
    const error = new JobError(
      `The line is longer than ${this.#lineBytesMax} bytes. Check that the file is text with line ends, ` +
        "or raise input.maxRecordSize.",
    );
    return OneRecord.bad(offset, memory.bytes.toString("utf8", 0, length), error);
  }
}
