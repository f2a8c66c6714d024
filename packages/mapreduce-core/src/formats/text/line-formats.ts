import type { TextOptions } from "../../job/inputs.js";
import { ByteWriter } from "../../records/byte-writer.js";
import { JsonLineParser } from "../json/json-line.js";
import {
  OneRecord,
  type PieceSource,
  type ReaderOptions,
  type RecordReader,
  type Records,
  type Utf8Sink,
} from "../record-reader.js";
import { type LineBlock, lineBlocks } from "./line-blocks.js";
import { type Decode, Lines } from "./lines.js";
import { openText } from "./text-file.js";

export class TextRecords extends Lines implements Records {
  copy: Records["copy"];
  private readonly isUndecoded: boolean;

  constructor(isUndecoded = false) {
    super();
    this.isUndecoded = isUndecoded;
  }

  override load(block: LineBlock, endOffset: number, decode: Decode | undefined): void {
    super.load(block, endOffset, decode);
    this.copy = this.isUndecoded || this.isUtf8() ? this.copyLine : undefined;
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
  private readonly separator: string;

  constructor(isUndecoded = false, separator = "\t") {
    super(isUndecoded);
    this.separator = separator;
  }

  override read(): unknown {
    const { start, end } = this;
    const keyEnd = this.first(this.separator);
    return [this.text(start, keyEnd), this.text(Math.min(keyEnd + 1, end), end)];
  }

  protected override copyLine(sink: Utf8Sink): void {
    const { memory, start, end } = this;
    const keyEnd = this.first(this.separator);
    sink.writeUtf8(memory, start, keyEnd, Math.min(keyEnd + 1, end), end);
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
  readonly #format: TextOptions;
  readonly #options: ReaderOptions;
  readonly #pending = new ByteWriter();

  constructor(records: Lines & Records, format: TextOptions, options: ReaderOptions) {
    this.#records = records;
    this.#format = format;
    this.#options = options;
  }

  async *blocks(source: PieceSource): AsyncIterable<Records> {
    const { recordBytesMax, undecoded } = this.#options;
    const text = await openText(source, this.#format, undecoded);
    if (!text) return;
    for await (const block of lineBlocks(text, recordBytesMax, this.#pending)) {
      if (block.isTooLong) {
        yield OneRecord.tooLong(
          block.offset,
          block.memory.bytes.toString("utf8", 0, block.length),
          recordBytesMax,
        );
      } else {
        this.#records.load(block, text.endOffset, text.decode);
        yield this.#records;
      }
    }
  }

  lineAt(source: PieceSource, offset: number): Promise<number | undefined> {
    return lineAt(source, offset, this.#format, this.#options);
  }
}

export async function lineAt(
  source: PieceSource,
  offset: number,
  format: TextOptions,
  options: ReaderOptions,
): Promise<number | undefined> {
  let line = 0;
  for await (const lines of new LineReader(new TextRecords(), format, options).blocks(source)) {
    while (lines.next()) {
      line++;
      if (lines.offset() >= offset) return line;
    }
  }
  return undefined;
}
