import { ByteWriter, PAIR_BUFFER_BYTES_MAX } from "../records/byte-writer.js";
import { reverseParts } from "../records/key-parts.js";
import { STRING_KEY, writeKey } from "../records/keys.js";
import { copyShort, type Memory, SHORT_BYTES_MAX } from "../records/memory.js";
import { LOOPED_TEXT_LENGTH_MAX, putShortText } from "../records/put-text.js";
import { putNumber, SHORT_STRING, writeNumber, writeUtf8Value, writeValue } from "../records/values.js";
import { KEY_LENGTH, keyStartOf, LATER_VALUES, VALUE_LENGTH, wordsFor } from "./entry.js";

export const QUEUE_ENTRIES_MAX = 256;
const QUEUE_WORDS_MAX = 8 << 10;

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
  /** The end of the last whole entry, in words. What lies beyond is left from an `add` that threw. */
  private end = 0;
  /** Twice what makes the queue full, so a short entry always fits. */
  private readonly out = new ByteWriter(2 * 4 * QUEUE_WORDS_MAX, PAIR_BUFFER_BYTES_MAX);
  private readonly foldable: boolean;
  private readonly descending: readonly boolean[] | undefined;

  /** With `foldable`, a number gets the room that any other number would need. */
  constructor(foldable: boolean, descending?: readonly boolean[]) {
    this.descending = descending;
    this.foldable = foldable;
    this.memory = this.out.memory;
    this.words = wordsOf(this.memory);
  }

  get bytes(): number {
    return this.end << 2;
  }

  isFull(): boolean {
    return this.count === QUEUE_ENTRIES_MAX || this.end >= QUEUE_WORDS_MAX;
  }

  clear(): void {
    this.count = 0;
    this.end = 0;
  }

  add(key: unknown, value: unknown): void {
    // The commonest pair bypasses the writer, whose checks would double its cost.
    if (
      typeof key === "string" &&
      typeof value === "number" &&
      key.length <= LOOPED_TEXT_LENGTH_MAX &&
      this.descending === undefined
    ) {
      const { view } = this.memory;
      const keyStart = keyStartOf(this.end);
      view.setUint8(keyStart, STRING_KEY);
      const keyEnd = putShortText(view, keyStart + 1, key);
      if (keyEnd >= 0) {
        const valueStart = padKey(view, keyEnd);
        this.endEntry(keyEnd - keyStart, valueStart, putNumber(view, valueStart, value, this.foldable));
        return;
      }
    }
    this.addAny(key, value);
  }

  /** Adds strings that are already UTF-8. With a `valueStart` past `end`, there is no value. */
  addUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void {
    const isShort =
      keyEnd - start <= SHORT_BYTES_MAX && valueStart <= end && end - valueStart <= SHORT_BYTES_MAX;
    if (isShort && Math.max(start, valueStart) + SHORT_BYTES_MAX <= from.bytes.length && !this.descending)
      this.addShortUtf8(from.view, start, keyEnd - start, valueStart, end - valueStart);
    else this.addAnyUtf8(from, start, keyEnd, valueStart, end);
  }

  /** Copies too much rather than branch on lengths, which for words the processor cannot predict. */
  private addShortUtf8(
    from: DataView,
    key: number,
    keyBytes: number,
    value: number,
    valueBytes: number,
  ): void {
    const { view } = this.memory;
    const keyStart = keyStartOf(this.end);
    view.setUint8(keyStart, STRING_KEY);
    copyShort(from, key, view, keyStart + 1);
    const valueStart = padKey(view, keyStart + 1 + keyBytes);
    view.setUint8(valueStart, SHORT_STRING + valueBytes);
    copyShort(from, value, view, valueStart + 1);
    this.endEntry(1 + keyBytes, valueStart, valueStart + 1 + valueBytes);
  }

  private addAnyUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void {
    const { out } = this;
    out.length = keyStartOf(this.end);
    out.writeByte(STRING_KEY);
    out.writeRange(from, start, keyEnd);
    const keyLength = this.endWrittenKey();
    if (valueStart <= end) writeUtf8Value(out, from, valueStart, end);
    else writeValue(out, undefined);
    this.endWrittenEntry(keyLength);
  }

  private addAny(key: unknown, value: unknown): void {
    const { out } = this;
    out.length = keyStartOf(this.end);
    try {
      writeKey(out, key);
      const keyLength = this.endWrittenKey();
      if (typeof value === "number") writeNumber(out, value, this.foldable);
      else writeValue(out, value);
      this.endWrittenEntry(keyLength);
    } catch (error) {
      this.followGrowth();
      throw error;
    }
  }

  private endWrittenKey(): number {
    const { out } = this;
    if (this.descending !== undefined) reverseParts(out, keyStartOf(this.end), this.descending);
    const keyLength = out.length - keyStartOf(this.end);
    out.length = padKey(out.memory.view, out.length);
    return keyLength;
  }

  private endWrittenEntry(keyLength: number): void {
    const { out } = this;
    if (out.memory !== this.memory) this.followGrowth();
    this.endEntry(keyLength, keyStartOf(this.end) + 4 * wordsFor(keyLength), out.length);
  }

  private endEntry(keyLength: number, valueStart: number, valueEnd: number): void {
    const { words, end: entry } = this;
    words[entry + KEY_LENGTH] = keyLength;
    words[entry + VALUE_LENGTH] = valueEnd - valueStart;
    words[entry + LATER_VALUES] = 0;
    this.end = wordsFor(valueEnd);
    this.entries[++this.count] = this.end;
  }

  private followGrowth(): void {
    this.memory = this.out.memory;
    this.words = wordsOf(this.memory);
  }
}

/** Returns where the value starts. */
function padKey(view: DataView, keyEnd: number): number {
  view.setInt32(keyEnd, 0, true);
  return wordsFor(keyEnd) << 2;
}

function wordsOf({ bytes }: Memory): Int32Array {
  return new Int32Array(bytes.buffer, 0, bytes.length >> 2);
}
