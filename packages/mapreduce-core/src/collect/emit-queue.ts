import { JobError } from "../errors.js";
import { ByteWriter } from "../records/byte-writer.js";
import { STRING_KEY, writeKey } from "../records/keys.js";
import type { Memory } from "../records/memory.js";
import { writeFloat, writeUtf8Value, writeValue } from "../records/values.js";
import { HEADER_WORDS, KEY_LENGTH, LATER_VALUES, VALUE_LENGTH, wordsFor } from "./entry.js";

export const QUEUE_ENTRIES_MAX = 256;
const QUEUE_BYTES_MAX = 32 << 10;
const PAIR_BYTES_MAX = 512 << 20;

/**
 * The latest emits, encoded as entries. Looking keys up is all cache misses; taking a few hundred
 * at a time lets the processor wait for many of them at once.
 */
export class EmitQueue {
  count = 0;
  /** Where each entry starts, and the last ends. */
  readonly entries = new Int32Array(QUEUE_ENTRIES_MAX + 1);
  memory: Memory;
  words: Int32Array;
  private readonly out = new ByteWriter(2 * QUEUE_BYTES_MAX);

  constructor() {
    this.memory = this.out.memory;
    this.words = wordsOf(this.memory);
  }

  get bytes(): number {
    return this.entries[this.count]! << 2;
  }

  isFull(): boolean {
    return this.count === QUEUE_ENTRIES_MAX || this.bytes >= QUEUE_BYTES_MAX;
  }

  /** With `foldable`, a number gets the room that any other number would need. */
  add(key: unknown, value: unknown, foldable: boolean): void {
    const { out } = this;
    const keyStart = this.startEntry();
    writeKey(out, key);
    const keyLength = this.endKey(keyStart);
    if (foldable && typeof value === "number") writeFloat(out, value);
    else writeValue(out, value);
    this.endEntry(keyLength);
  }

  /** Adds strings that are already UTF-8. With a `valueStart` past `end`, there is no value. */
  addUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void {
    const { out } = this;
    const keyStart = this.startEntry();
    out.writeByte(STRING_KEY);
    out.writeRange(from, start, keyEnd);
    const keyLength = this.endKey(keyStart);
    if (valueStart <= end) writeUtf8Value(out, from, valueStart, end);
    else writeValue(out, undefined);
    this.endEntry(keyLength);
  }

  /** Starts after the last whole entry, which drops the remains of an `add` that threw. */
  private startEntry(): number {
    this.out.length = this.bytes + 4 * HEADER_WORDS;
    return this.out.length;
  }

  private endKey(keyStart: number): number {
    const { out } = this;
    const keyLength = out.length - keyStart;
    out.memory.view.setInt32(out.length, 0);
    out.length = wordsFor(out.length) << 2;
    return keyLength;
  }

  private endEntry(keyLength: number): void {
    const { out } = this;
    if (out.memory !== this.memory || out.length > PAIR_BYTES_MAX) this.followGrowth();
    const { words } = this;
    const entry = this.entries[this.count]!;
    words[entry + KEY_LENGTH] = keyLength;
    words[entry + VALUE_LENGTH] = out.length - ((entry + HEADER_WORDS + wordsFor(keyLength)) << 2);
    words[entry + LATER_VALUES] = 0;
    this.entries[++this.count] = wordsFor(out.length);
  }

  private followGrowth(): void {
    this.memory = this.out.memory;
    this.words = wordsOf(this.memory);
    if (this.out.length > PAIR_BYTES_MAX) {
      throw new JobError(
        `A key and its value may take ${PAIR_BYTES_MAX >> 20} MB. Emit the value in pieces.`,
      );
    }
  }
}

function wordsOf({ bytes }: Memory): Int32Array {
  return new Int32Array(bytes.buffer, 0, bytes.length >> 2);
}
