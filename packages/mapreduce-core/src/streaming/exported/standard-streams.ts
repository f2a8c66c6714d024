/** Blocking reads and writes: `values` is a synchronous iterable, and a synchronous `emit` must meet back-pressure. */
import { readSync, writeSync } from "node:fs";
import { TextWriter } from "../../formats/text/text-writer.js";

export const STDOUT = 1;
export const STDERR = 2;
const CHUNK_BYTES = 64 << 10;
const RETRY_MS = 1;
const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** The engine, or a library of the job's, may have made the stream non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(sleeper, 0, 0, RETRY_MS);
    }
  }
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; ) at += whenReady(() => writeSync(descriptor, bytes, at));
}

/** Each is valid until the next. */
export function* inputChunks(): Iterable<Buffer> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  const read = (): number => whenReady(() => readSync(0, buffer));
  for (let length = read(); length > 0; length = read()) yield buffer.subarray(0, length);
}

export function* asciiInputLines(): Generator<string, void> {
  let unfinished = "";
  for (const chunk of inputChunks()) {
    const lines = chunk.toString("latin1").split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

/** Writes the job's result. */
export function textOutput(): TextWriter {
  return new TextWriter((lines) => writeAll(STDOUT, lines.written()));
}

export class LineOutput {
  #pending = "";

  write(line: string): void {
    this.#pending += line;
    if (this.#pending.length >= CHUNK_BYTES) this.flush();
  }

  flush(): void {
    writeAll(STDOUT, Buffer.from(this.#pending, "latin1"));
    this.#pending = "";
  }
}
