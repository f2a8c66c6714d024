/**
 * A run file holds one run for each partition, end to end, and then its index: the offset at which
 * each run starts and the last ends, and the number of partitions, all as little-endian doubles.
 * Each number n is followed by -1 - n, so that damage cannot pass for an empty run.
 */
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import type { Combiner } from "../records/combiner.js";
import type { Groups } from "../records/groups.js";
import { damaged } from "./frames.js";
import type { FileRun } from "./run.js";
import { RunWriter } from "./run-writer.js";

const NUMBER_BYTES = 16;

export interface RunFile {
  readonly path: string;
  /** Without the index. */
  readonly bytes: number;
  readonly checksum: number;
  readonly pairs: number;
}

export interface RunFileOptions {
  readonly compress: boolean;
  readonly combiner?: Combiner | undefined;
  /** Called for each frame. */
  readonly onProgress?: () => void;
}

export class RunFileWriter {
  readonly #path: string;
  readonly #file: number;
  readonly #writer: RunWriter;
  readonly #combiner: Combiner | undefined;
  readonly #offsets = [0];

  constructor(path: string, { compress, combiner, onProgress }: RunFileOptions) {
    this.#path = path;
    this.#file = openSync(path, "w");
    this.#combiner = combiner;
    this.#writer = new RunWriter((frame) => {
      writeFileSync(this.#file, frame);
      onProgress?.();
    }, compress);
  }

  writePartition(groups: Groups): void {
    this.#writer.writeGroups(groups, this.#combiner);
    this.#writer.flush();
    this.#offsets.push(this.#writer.bytesWritten);
  }

  /** Values that are not folded are copied in bulk, so the caller says how many it gave. */
  finish(pairsGiven: number): RunFile {
    const numbers = [...this.#offsets, this.#offsets.length - 1];
    const index = Buffer.alloc(numbers.length * NUMBER_BYTES);
    for (const [i, number] of numbers.entries())
      index.writeDoubleLE(-1 - number, index.writeDoubleLE(number, i * NUMBER_BYTES));
    writeFileSync(this.#file, index);
    const { bytesWritten: bytes, checksum, keysFolded } = this.#writer;
    return { path: this.#path, bytes, checksum, pairs: this.#combiner ? keysFolded : pairsGiven };
  }

  close(): void {
    closeSync(this.#file);
  }
}

export function findPartition(path: string, partition: number): FileRun {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const number = Buffer.alloc(NUMBER_BYTES);
    const numberFromEnd = (place: number): number => {
      const position = size - place * NUMBER_BYTES;
      if (!Number.isSafeInteger(position) || position < 0) throw damaged({ name: path });
      readSync(file, number, 0, NUMBER_BYTES, position);
      if (number.readDoubleLE(NUMBER_BYTES / 2) !== -1 - number.readDoubleLE()) throw damaged({ name: path });
      return number.readDoubleLE();
    };
    const partitions = numberFromEnd(1);
    if (!(partition < partitions)) throw new RangeError(`${path} has no partition ${partition}.`);
    const start = numberFromEnd(2 + partitions - partition);
    const end = numberFromEnd(1 + partitions - partition);
    if (!(start >= 0 && start <= end && end < size)) throw damaged({ name: path });
    return { path, start, bytes: end - start };
  } finally {
    closeSync(file);
  }
}
