import { closeSync, openSync, readSync } from "node:fs";
import type { Comparer } from "../records/key-order.js";
import { copyChunk } from "../records/memory.js";
import { type ByteSource, damaged } from "./frames.js";
import { Merge } from "./merge.js";

export interface FileRun {
  readonly path: string;
  readonly start: number;
  readonly bytes: number;
}

export interface MemoryRun {
  /** Where it came from. */
  readonly name: string;
  /** The last may have bytes to spare. */
  readonly chunks: readonly Uint8Array[];
  readonly bytes: number;
}

export type Run = FileRun | MemoryRun;

/** Keeps the runs open for as long as `use` takes. */
export async function withMerge<Result>(
  runs: readonly Run[],
  use: (merge: Merge) => Result | Promise<Result>,
  comparer?: Comparer,
): Promise<Result> {
  const sources: ByteSource[] = [];
  try {
    for (const run of runs) sources.push("path" in run ? new FileSource(run) : new MemorySource(run));
    return await use(new Merge(sources, comparer));
  } finally {
    for (const source of sources) source.close();
  }
}

class FileSource implements ByteSource {
  readonly name: string;
  remaining: number;
  readonly #end: number;
  readonly #file: number;

  constructor({ path, start, bytes }: FileRun) {
    this.name = path;
    this.remaining = bytes;
    this.#end = start + bytes;
    this.#file = openSync(path, "r");
  }

  readInto(target: Buffer, length: number): void {
    if (readSync(this.#file, target, 0, length, this.#end - this.remaining) < length) throw damaged(this);
    this.remaining -= length;
  }

  close(): void {
    closeSync(this.#file);
  }
}

class MemorySource implements ByteSource {
  readonly name: string;
  remaining: number;
  /** The next chunk is the last. */
  readonly #chunks: Uint8Array[];

  constructor({ name, chunks, bytes }: MemoryRun) {
    this.name = name;
    this.remaining = bytes;
    this.#chunks = chunks.toReversed();
  }

  readInto(target: Buffer, length: number): void {
    for (let filled = 0; filled < length; ) {
      const chunk = this.#chunks.pop()!;
      const taken = Math.min(chunk.length, length - filled);
      copyChunk(chunk.subarray(0, taken), target, filled);
      if (taken < chunk.length) this.#chunks.push(chunk.subarray(taken));
      filled += taken;
    }
    this.remaining -= length;
  }

  close(): void {}
}
