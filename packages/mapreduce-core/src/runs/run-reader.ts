import { FirstFailure } from "../first-failure.js";
import { ByteWriter } from "../records/byte-writer.js";
import type { Memory } from "../records/memory.js";
import { type ByteSource, ENTRY_HEADER_BYTES, readFrame } from "./frames.js";

/** Steps through a run's entries. Each stays put until the next call of `next`. */
export class RunReader {
  memory: Memory;
  keyStart = 0;
  /** Also where the values start. */
  keyEnd = 0;
  valuesEnd = 0;
  private readonly source: ByteSource;
  private readonly frame = new ByteWriter();
  private readonly failure = new FirstFailure();

  constructor(source: ByteSource) {
    this.source = source;
    this.memory = this.frame.memory;
  }

  next(): boolean {
    let at = this.valuesEnd;
    if (at === this.frame.length) {
      if (!this.nextFrame()) return false;
      at = 0;
    }
    const { view } = this.memory;
    this.keyStart = at + ENTRY_HEADER_BYTES;
    this.keyEnd = this.keyStart + view.getInt32(at, true);
    this.valuesEnd = this.keyEnd + view.getInt32(at + 4, true);
    return true;
  }

  /** A `reduce` may catch what its values throw, and must not get past a bad frame that way. */
  private nextFrame(): boolean {
    this.failure.rethrow();
    if (this.source.remaining === 0) return false;
    try {
      readFrame(this.source, this.frame);
    } catch (error) {
      this.frame.length = this.valuesEnd;
      throw this.failure.keep(error);
    }
    this.memory = this.frame.memory;
    return true;
  }
}
