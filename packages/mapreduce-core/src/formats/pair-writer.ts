import { ByteWriter } from "../records/byte-writer.js";
import type { Groups } from "../records/groups.js";

const FLUSH_BYTES = 256 << 10;

/** Takes what has been written to `bytes`, and keeps no hold on it. */
export type Drain = (bytes: ByteWriter) => void;

/** One format's writing. A pair that is refused leaves no trace. */
export abstract class PairWriter {
  pairs = 0;

  abstract write(key: unknown, value: unknown): void;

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
  end(): void {
    this.flush();
  }
}

/** Gathers whole pairs in `out`, between `startPair` and `endPair`. */
export abstract class BufferedWriter extends PairWriter {
  protected readonly out = new ByteWriter();
  /** The end of the last whole pair. What lies beyond is left from one that was refused. */
  private pairsEnd = 0;
  private readonly drain: Drain;

  constructor(drain: Drain) {
    super();
    this.drain = drain;
  }

  flush(): void {
    this.out.length = this.pairsEnd;
    this.pairsEnd = 0;
    if (this.out.length > 0) this.drain(this.out);
  }

  protected startPair(): void {
    this.out.length = this.pairsEnd;
  }

  protected endPair(): void {
    this.pairsEnd = this.out.length;
    this.pairs++;
    if (this.pairsEnd >= FLUSH_BYTES) this.flush();
  }
}
