import { JobError } from "../errors.js";
import { Memory } from "../records/memory.js";
import type { Chunks } from "./record-reader.js";

const NOTHING = Memory.of(new Uint8Array());

export function damaged(detail: string): JobError {
  return new JobError(`The file is cut short or damaged (${detail}). Fetch or write it again.`);
}

/** Undefined if there are more than `bytesMax`. */
export async function gather(chunks: Chunks, bytesMax: number): Promise<Buffer | undefined> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const part of chunks) {
    length += part.length;
    if (length > bytesMax) return undefined;
    parts.push(part);
  }
  return Buffer.concat(parts);
}

/** Reads a stream in stretches of the caller's choosing. What has been taken stays valid. */
export class ChunkReader {
  /** The bytes that have come and have not been taken start at `at`. */
  memory = NOTHING;
  at = 0;
  readonly #iterator: AsyncIterator<Uint8Array>;
  #memoryOffset: number;

  constructor(chunks: Chunks, firstOffset = 0) {
    this.#iterator = chunks[Symbol.asyncIterator]();
    this.#memoryOffset = firstOffset;
  }

  get offset(): number {
    return this.#memoryOffset + this.at;
  }

  get buffered(): number {
    return this.memory.bytes.length - this.at;
  }

  /** Buffers at least `count` bytes. False if the stream ends first. */
  async fill(count: number): Promise<boolean> {
    if (this.buffered >= count) return true;
    const parts: Uint8Array[] = this.buffered > 0 ? [this.memory.bytes.subarray(this.at)] : [];
    for (let length = this.buffered; length < count; ) {
      const next = await this.#iterator.next();
      if (next.done) break;
      parts.push(next.value);
      length += next.value.length;
    }
    this.#memoryOffset += this.at;
    this.memory = Memory.of(parts.length === 1 ? parts[0]! : Buffer.concat(parts));
    this.at = 0;
    return this.buffered >= count;
  }

  /** Up to `count` bytes, which are left to be taken. */
  async peek(count: number): Promise<Buffer> {
    await this.fill(count);
    return this.memory.bytes.subarray(this.at, this.at + count);
  }

  async take(count: number): Promise<Buffer> {
    if (!(await this.fill(count))) throw damaged("it ends too soon");
    this.at += count;
    return this.memory.bytes.subarray(this.at - count, this.at);
  }

  /** Holds none of what it passes. */
  async skip(count: number): Promise<void> {
    for (let left = count; left > 0; ) left -= (await this.take(Math.min(left, this.buffered || 1))).length;
  }

  /** All that has not been taken. Not a generator, whose promises would tell with thousands of small files. */
  rest(): Chunks {
    const iterator: AsyncIterator<Uint8Array> = {
      next: () => {
        if (this.buffered === 0) return this.#iterator.next();
        const value = this.memory.bytes.subarray(this.at);
        this.at += value.length;
        return Promise.resolve({ value });
      },
      return: () => this.close().then(() => ({ done: true, value: undefined })),
    };
    return { [Symbol.asyncIterator]: () => iterator };
  }

  async close(): Promise<void> {
    await this.#iterator.return?.();
  }
}
