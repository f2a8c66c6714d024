import { JobError } from "../errors.js";
import type { FilePiece } from "../manifest.js";
import type { Memory } from "../records/memory.js";

export type Chunks = AsyncIterable<Uint8Array>;

export interface Utf8Sink {
  /** With a `valueStart` past `end`, there is no value. */
  writeUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void;
}

/** A cursor over a block of records. It is valid until the next block is asked for. */
export interface Records {
  /** Moves to the next record, good or bad. */
  next(): boolean;
  /** Once for each record at most. Throws a `JobError` for a bad one, and the cursor can go on. */
  read(): unknown;
  /** Where the record starts in its file, counted after decompression. */
  offset(): number;
  /** The record as well as it can be shown, bad or not. */
  printable(): string;
  /** Set if every record of this block can go undecoded: in place of `read`, emits what a job without `map` would. */
  readonly copy?: ((sink: Utf8Sink) => void) | undefined;
}

/** A piece, with the means to read any part of its file. */
export interface PieceSource {
  readonly piece: FilePiece;
  /** The stored bytes from `start`, for as long as the caller goes on asking. */
  from(start: number): Chunks;
  /** Bytes that are only looked at, and so do not count as progress through the piece. */
  range(start: number, end: number): Promise<Buffer>;
  /** Another piece of the same file, whose bytes do not count either. */
  within(start: number, end: number): PieceSource;
}

/** One format's reading. It serves one piece after another, and throws when a whole file is at fault. */
export interface RecordReader {
  blocks(source: PieceSource): AsyncIterable<Records>;
  /** The number of the line that starts at `offset`, in a format that has lines. `source` is the whole file. */
  lineAt?(source: PieceSource, offset: number): Promise<number | undefined>;
}

export interface ReaderOptions {
  readonly recordBytesMax: number;
  /** Lines and SequenceFiles can then always `copy`, whatever their bytes are. */
  readonly undecoded?: boolean;
}

export function recordTooLong(bytesMax: number): JobError {
  return new JobError(
    `The record is longer than ${bytesMax} bytes. Check that the file is in the job's format, or raise input.maxRecordSize.`,
  );
}

/** A block of a single record. */
export class OneRecord implements Records {
  readonly read: () => unknown;
  readonly printable: () => string;
  readonly #offset: number;
  #isPassed = false;

  constructor(offset: number, read: () => unknown, printable: () => string) {
    this.#offset = offset;
    this.read = read;
    this.printable = printable;
  }

  static bad(offset: number, text: string, error: Error): OneRecord {
    const refuse = (): never => {
      throw error;
    };
    return new OneRecord(offset, refuse, () => text);
  }

  static tooLong(offset: number, text: string, bytesMax: number): OneRecord {
    return OneRecord.bad(offset, text, recordTooLong(bytesMax));
  }

  next(): boolean {
    const isFirst = !this.#isPassed;
    this.#isPassed = true;
    return isFirst;
  }

  offset(): number {
    return this.#offset;
  }
}
