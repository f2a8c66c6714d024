import { closeSync, fstatSync, ftruncateSync, openSync, readSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const CHUNK_BYTES = 1 << 20;
const TAIL_BYTES = 8 << 10;

let capturesOpened = 0;

/**
 * A process's stdout and stderr, in a file without a name. With a pipe, Node would queue a
 * synchronous task's output in memory, and lose it in a crash.
 */
export class OutputCapture {
  readonly descriptor: number;
  #collectedBytes = 0;
  #closed = false;

  constructor(folder: string) {
    const path = join(folder, `output-${process.pid}-${capturesOpened++}`);
    this.descriptor = openSync(path, "ax+", 0o600);
    unlinkSync(path);
  }

  /** What has been written since the last call. */
  *collect(): Iterable<Uint8Array> {
    // The descriptor may be another file's by now.
    if (this.#closed) return;
    const { size } = fstatSync(this.descriptor);
    while (this.#collectedBytes < size) {
      const chunk = this.#read(this.#collectedBytes, Math.min(size, this.#collectedBytes + CHUNK_BYTES));
      if (chunk.length === 0) return;
      this.#collectedBytes += chunk.length;
      yield chunk;
    }
  }

  tail(): string {
    const { size } = fstatSync(this.descriptor);
    return this.#read(Math.max(0, size - TAIL_BYTES), size)
      .toString()
      .trim();
  }

  clear(): void {
    if (this.#collectedBytes > 0) ftruncateSync(this.descriptor);
    this.#collectedBytes = 0;
  }

  close(): void {
    if (!this.#closed) closeSync(this.descriptor);
    this.#closed = true;
  }

  #read(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, start));
  }
}
