import { JobError } from "../errors.js";
import { ChunkReader, gather } from "./chunk-reader.js";
import { codecOfFile } from "./codecs/codecs.js";
import { contentOf } from "./piece-source.js";
import {
  OneRecord,
  type ReaderOptions,
  type RecordReader,
  type Records,
  recordTooLong,
} from "./record-reader.js";
import { PRINTABLE_BYTES_MAX } from "./text/line-blocks.js";

export function wholeFileReader({ recordBytesMax }: ReaderOptions): RecordReader {
  return {
    async *blocks(source) {
      const { name, start, size } = source.piece;
      if (start > 0) return;
      const content = size <= recordBytesMax && (await gather(contentOf(source), recordBytesMax));
      yield content
        ? new OneRecord(
            0,
            () => [name, content],
            () => name,
          )
        : OneRecord.tooLong(0, name, recordBytesMax);
    },
  };
}

export function fixedLengthReader(recordBytes: number, { recordBytesMax }: ReaderOptions): RecordReader {
  return {
    async *blocks(source) {
      if (recordBytes > recordBytesMax) throw recordTooLong(recordBytesMax);
      const isCompressed = codecOfFile(source.piece.name) !== undefined;
      if (isCompressed && source.piece.start > 0) return;
      const start = Math.ceil(source.piece.start / recordBytes) * recordBytes;
      const end = isCompressed ? Infinity : source.piece.end;
      const input = new ChunkReader(isCompressed ? contentOf(source) : source.from(start), start);
      try {
        while (input.offset < end && (await input.fill(recordBytes))) {
          const { offset } = input;
          const count = Math.min(
            Math.floor(input.buffered / recordBytes),
            Math.ceil((end - offset) / recordBytes),
          );
          yield new FixedRecords(await input.take(count * recordBytes), recordBytes, offset);
        }
        if (input.offset < end && input.buffered > 0)
          yield partialRecord(input.offset, await input.peek(recordBytes), recordBytes);
      } finally {
        await input.close();
      }
    },
  };
}

function partialRecord(offset: number, bytes: Buffer, recordBytes: number): Records {
  const error = new JobError(
    `The file ends with ${bytes.length} bytes of a record of ${recordBytes}. Check the length, and that the file is whole.`,
  );
  return OneRecord.bad(offset, hex(bytes), error);
}

function hex(bytes: Buffer): string {
  return bytes.toString("hex", 0, PRINTABLE_BYTES_MAX / 2);
}

class FixedRecords implements Records {
  private readonly bytes: Buffer;
  private readonly recordBytes: number;
  private readonly firstOffset: number;
  private start: number;

  constructor(bytes: Buffer, recordBytes: number, firstOffset: number) {
    this.bytes = bytes;
    this.recordBytes = recordBytes;
    this.firstOffset = firstOffset;
    this.start = -recordBytes;
  }

  next(): boolean {
    if (this.start + this.recordBytes >= this.bytes.length) return false;
    this.start += this.recordBytes;
    return true;
  }

  read(): Buffer {
    return this.bytes.subarray(this.start, this.start + this.recordBytes);
  }

  offset(): number {
    return this.firstOffset + this.start;
  }

  printable(): string {
    return hex(this.read());
  }
}
