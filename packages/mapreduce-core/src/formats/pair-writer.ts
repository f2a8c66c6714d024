import { ByteWriter, PAIR_BUFFER_BYTES_MAX } from "../records/byte-writer.js";
import type { Groups } from "../records/groups.js";
import type { Memory } from "../records/memory.js";
import type { Utf8Sink } from "./record-reader.js";

const FLUSH_BYTES = 256 << 10;

export interface Drain {
  /** Takes what has been written to `bytes`, and keeps no hold on it. */
  (bytes: ByteWriter): void;
  readonly end?: () => void;
}

/** One format's writing. A pair that is refused leaves no trace. */
export abstract class PairWriter implements Utf8Sink {
  pairs = 0;

  abstract write(key: unknown, value: unknown): void;

  writeUtf8({ bytes }: Memory, start: number, keyEnd: number, valueStart: number, end: number): void {
    this.write(
      bytes.toString("utf8", start, keyEnd),
      valueStart > end ? undefined : bytes.toString("utf8", valueStart, end),
    );
  }

  /** Writes the current key of `groups` with a value. */
  writeWithKey(groups: Groups, value: unknown): void {
    this.write(groups.key(), value);
  }

  /** Writes the current key of `groups` with its next value. */
  copyPair(groups: Groups): void {
    this.writeWithKey(groups, groups.takeValue());
  }

  /** Drains every pair so far. */
  abstract flush(): void;

  /** Completes the file. */
  abstract end(): void;
}

/** Gathers whole pairs in `out`, between `startPair` and `endPair`. */
export abstract class BufferedWriter extends PairWriter {
  protected readonly out = new ByteWriter(256, PAIR_BUFFER_BYTES_MAX);
  /** The end of the last whole pair. What lies beyond is left from one that was refused. */
  private pairsEnd = 0;
  private bytesDrained = 0;
  private readonly drain: Drain;

  constructor(drain: Drain) {
    super();
    this.drain = drain;
  }

  /** The length of the file so far. */
  get position(): number {
    return this.bytesDrained + this.pairsEnd;
  }

  end(): void {
    this.flush();
    this.drain.end?.();
  }

  flush(): void {
    this.out.length = this.pairsEnd;
    this.bytesDrained += this.pairsEnd;
    this.pairsEnd = 0;
    if (this.out.length > 0) this.drain(this.out);
    this.out.length = 0;
  }

  protected startPair(): void {
    this.out.length = this.pairsEnd;
  }

  protected endPair(): void {
    this.pairs++;
    this.keep();
  }

  /** Accepts all that is in `out`, pair or not. */
  protected keep(): void {
    this.pairsEnd = this.out.length;
    if (this.pairsEnd >= FLUSH_BYTES) this.flush();
  }
}
