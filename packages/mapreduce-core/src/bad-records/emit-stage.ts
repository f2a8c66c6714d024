import { appendFileSync, closeSync, openSync, readSync, rmSync } from "node:fs";
import { FirstFailure } from "../first-failure.js";
import { ByteWriter, PAIR_BUFFER_BYTES_MAX } from "../records/byte-writer.js";
import { readValue, valueEnd, writeValue } from "../records/values.js";
import type { PairSink } from "../task/user-code/user-context.js";
import type { UndoneCalls } from "./undone-calls.js";

const HELD_BYTES_MAX = 4 << 20;

/**
 * Holds back what one call emits until the call has returned, since a pair that has been folded or
 * written cannot be taken back. A call may emit more than fits in memory; the rest waits in a file.
 */
export class EmitStage {
  readonly #overflowPath: string;
  readonly #undoneCalls: UndoneCalls;
  readonly #sinks: PairSink[] = [];
  /** For each pair: its sink's number, its key and its value, all encoded as values. */
  readonly #held = new ByteWriter(256, PAIR_BUFFER_BYTES_MAX + HELD_BYTES_MAX);
  /** The end of the last whole pair. What lies beyond is left from one that was refused. */
  #pairsEnd = 0;
  /** The lengths of the stretches in the file, each of whole pairs. */
  readonly #overflow: number[] = [];
  /** The job's code may catch and ignore it. */
  readonly #diskFailure = new FirstFailure();
  #isOpen = false;

  constructor(overflowPath: string, undoneCalls: UndoneCalls) {
    this.#undoneCalls = undoneCalls;
    this.#overflowPath = overflowPath;
  }

  /** Between calls, as in `setup`, pairs go straight through. */
  inFrontOf(sink: PairSink): PairSink {
    const number = this.#sinks.push(sink) - 1;
    return {
      write: (key, value) => {
        this.#undoneCalls.refuseTheirWork();
        if (!this.#isOpen) return sink.write(key, value);
        sink.checkKey?.(key);
        this.#hold(number, key, value);
      },
    };
  }

  open(): void {
    this.#isOpen = true;
  }

  commit(): void {
    if (this.#overflow.length === 0) this.#passOn(this.#pairsEnd);
    else this.#passOnOverflow();
    this.discard();
  }

  discard(): void {
    this.#diskFailure.rethrow();
    this.#isOpen = false;
    this.#pairsEnd = 0;
    if (this.#overflow.length === 0) return;
    this.#overflow.length = 0;
    rmSync(this.#overflowPath);
  }

  #hold(sinkNumber: number, key: unknown, value: unknown): void {
    const held = this.#held;
    held.length = this.#pairsEnd;
    writeValue(held, sinkNumber);
    writeValue(held, key);
    writeValue(held, value);
    this.#pairsEnd = held.length;
    if (held.length > HELD_BYTES_MAX) this.#moveToFile();
  }

  #moveToFile(): void {
    this.#held.length = this.#pairsEnd;
    this.#pairsEnd = 0;
    try {
      appendFileSync(this.#overflowPath, this.#held.written());
    } catch (error) {
      throw this.#diskFailure.keep(error);
    }
    this.#overflow.push(this.#held.length);
  }

  #passOnOverflow(): void {
    this.#diskFailure.rethrow();
    this.#moveToFile();
    const file = openSync(this.#overflowPath, "r");
    try {
      for (const length of this.#overflow)
        this.#passOn(readSync(file, this.#held.memory.bytes, 0, length, null));
    } finally {
      closeSync(file);
    }
  }

  #passOn(end: number): void {
    const { memory } = this.#held;
    for (let at = 0; at < end; ) {
      const keyAt = valueEnd(memory, at);
      const valueAt = valueEnd(memory, keyAt);
      this.#sinks[readValue(memory, at) as number]!.write(
        readValue(memory, keyAt),
        readValue(memory, valueAt),
      );
      at = valueEnd(memory, valueAt);
    }
  }
}
