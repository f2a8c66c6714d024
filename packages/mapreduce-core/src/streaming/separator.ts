import { compareBytes, copyBytes, Memory } from "../records/memory.js";

/** One or more bytes that divide fields. */
export class Separator {
  private readonly memory: Memory;
  readonly length: number;
  private readonly firstByte: number;

  constructor(text: string) {
    const bytes = Buffer.from(text);
    this.memory = Memory.of(bytes);
    this.length = bytes.length;
    this.firstByte = bytes[0]!;
  }

  /** Returns the offset after it. */
  put(to: Memory, at: number): number {
    if (this.length !== 1) return copyBytes(this.memory, 0, this.length, to, at);
    to.view.setUint8(at, this.firstByte);
    return at + 1;
  }

  /** Where its `nth` occurrence starts, counting from 1, or `end` if there are fewer. */
  find(memory: Memory, start: number, end: number, nth: number): number {
    const { view } = memory;
    const { length, firstByte } = this;
    let left = nth;
    for (let at = start; at + length <= end; at++) {
      if (view.getUint8(at) !== firstByte) continue;
      if (length > 1 && compareBytes(memory, at, at + length, this.memory, 0, length) !== 0) continue;
      if (--left === 0) return at;
      at += length - 1;
    }
    return end;
  }
}
