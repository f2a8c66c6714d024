import { excerpt, JobError } from "../errors.js";
import { copyBytes, Memory, READ_SLACK_BYTES } from "./memory.js";
import { LOOPED_TEXT_LENGTH_MAX, putShortText, UTF8_BYTES_PER_UNIT_MAX } from "./put-text.js";

const PAIR_MEGABYTES_MAX = 512;
/** For a buffer that takes what a job emits: one pair, and the few small ones that wait before it. */
export const PAIR_BUFFER_BYTES_MAX = (PAIR_MEGABYTES_MAX + 1) << 20;

/** A growing buffer. Growth replaces `memory`, so read that field after `reserve`, never before. */
export class ByteWriter {
  memory: Memory;
  length = 0;
  private capacity: number;
  private readonly bytesMax: number;

  /** `bytesMax` is checked on growth, which costs a write nothing and comes before the allocation. */
  constructor(capacity = 256, bytesMax = Infinity) {
    this.bytesMax = bytesMax;
    this.memory = Memory.allocate(capacity);
    this.capacity = capacity;
  }

  reserve(bytes: number): void {
    if (this.length + bytes > this.capacity) this.grow(this.length + bytes);
  }

  writeByte(byte: number): void {
    this.reserve(1);
    this.memory.view.setUint8(this.length++, byte);
  }

  writeUint32(value: number): void {
    this.reserve(4);
    this.memory.view.setUint32(this.length, value, true);
    this.length += 4;
  }

  writeRange(from: Memory, start: number, end: number): void {
    this.reserve(end - start);
    this.length = copyBytes(from, start, end, this.memory, this.length);
  }

  writeBytes(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.memory.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Writes UTF-8. */
  writeText(text: string): void {
    const isShort = text.length <= LOOPED_TEXT_LENGTH_MAX;
    if (isShort) this.reserve(UTF8_BYTES_PER_UNIT_MAX * text.length);
    const end = isShort ? putShortText(this.memory.view, this.length, text) : -1;
    if (end >= 0) this.length = end;
    else this.writeAnyText(text);
  }

  /** What has been written, valid until the next write. */
  written(): Buffer {
    return this.memory.bytes.subarray(0, this.length);
  }

  private writeAnyText(text: string): void {
    this.reserve(text.length < 1 << 16 ? UTF8_BYTES_PER_UNIT_MAX * text.length : Buffer.byteLength(text));
    const written = this.memory.bytes.write(text, this.length);
    // The encoder turns every broken surrogate into U+FFFD, which would merge different keys.
    if (written !== text.length && !text.isWellFormed()) {
      throw new JobError(
        `The string ${excerpt(JSON.stringify(text))} has a broken surrogate pair, so it is not Unicode text. ` +
          "Cut strings between code points, or call toWellFormed().",
      );
    }
    this.length += written;
  }

  private grow(needed: number): void {
    if (needed > this.bytesMax)
      throw new JobError(`A key and its value may take ${PAIR_MEGABYTES_MAX} MB. Emit the value in pieces.`);
    const larger = Memory.allocate(Math.min(this.bytesMax, Math.max(needed, 2 * this.capacity)));
    this.memory.bytes.copy(larger.bytes, 0, 0, this.length);
    this.memory = larger;
    this.capacity = larger.bytes.length - READ_SLACK_BYTES;
  }
}
