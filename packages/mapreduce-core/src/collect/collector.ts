/**
 * The map side, from `emit` to one sorted file:
 *
 * 1. A pair is encoded into the emit queue.
 * 2. Every few hundred, the key table moves the queue into the sort buffer, grouping by key.
 * 3. The buffer has a main part, 80% of it, and an overflow. When the main part is full, a background
 *    thread sorts and spills it while `map` fills the overflow. When that is full too, `map` waits for
 *    the spill, and the overflow moves to the main part.
 * 4. At the end this thread spills the rest, and merges the spills if there are several.
 *
 * A comparer cannot go to another thread, so with one this thread does every spill.
 */
import { join } from "node:path";
import { FirstFailure } from "../first-failure.js";
import { ByteWriter } from "../records/byte-writer.js";
import { partitionOf, writeKey } from "../records/keys.js";
import type { Memory } from "../records/memory.js";
import type { RunFile } from "../runs/run-file.js";
import { RunSet, type RunSetOptions } from "../runs/run-set.js";
import { EmitQueue } from "./emit-queue.js";
import { KeyTable } from "./key-table.js";
import { SortBuffer } from "./sort-buffer.js";
import { type SpillOrder, spill } from "./spill.js";

/** A comparer sorts decoded keys, which must fit in the heap. */
const COMPARED_BYTES_MAX = 32 << 20;

/** Outlives a task, so that the next one in the process finds its pages already in memory. */
export class SortMemory {
  readonly main: SortBuffer;
  readonly overflow: SortBuffer;

  constructor(bytes: number, spillFraction: number) {
    this.main = new SortBuffer(bytes * spillFraction);
    this.overflow = new SortBuffer(bytes * (1 - spillFraction));
  }
}

export interface CollectorOptions extends RunSetOptions {
  readonly memory: SortMemory;
  /** Starts a spill on another thread, and returns a function that blocks until it is done. */
  readonly spillInBackground: (order: SpillOrder) => () => RunFile;
}

export class Collector {
  pairs = 0;
  /** Of those pairs as entries, before any is combined. */
  bytes = 0;
  spills = 0;
  private readonly options: CollectorOptions;
  private readonly isCompared: boolean;
  private readonly queue: EmitQueue;
  private readonly table: KeyTable;
  private readonly spilled: RunSet;
  private readonly checkedKey = new ByteWriter();
  private buffer: SortBuffer;
  private waitForSpill: (() => RunFile) | undefined;
  private readonly failure = new FirstFailure();

  constructor(options: CollectorOptions) {
    this.options = options;
    this.isCompared = options.keyOrder?.comparer !== undefined;
    this.queue = new EmitQueue(options.combiner !== undefined, options.keyOrder?.descending);
    this.table = new KeyTable(options.combiner, !this.isCompared);
    this.spilled = new RunSet(options);
    this.buffer = options.memory.main;
    options.memory.main.clear();
    options.memory.overflow.clear();
  }

  /** Written to disk before the last file, each as often as it was. */
  get spilledPairs(): number {
    return this.spilled.pairsInFiles;
  }

  write(key: unknown, value: unknown): void {
    this.queue.add(key, value);
    if (this.queue.isFull()) this.drainQueue();
  }

  checkKey(key: unknown): void {
    this.checkedKey.length = 0;
    if (typeof key !== "string") writeKey(this.checkedKey, key);
  }

  /** See {@link EmitQueue.addUtf8}. */
  writeUtf8(from: Memory, start: number, keyEnd: number, valueStart: number, end: number): void {
    this.queue.addUtf8(from, start, keyEnd, valueStart, end);
    if (this.queue.isFull()) this.drainQueue();
  }

  async finish(path: string): Promise<RunFile> {
    this.drainQueue();
    this.finishBackgroundSpill();
    if (this.spills === 0) return spill(this.spillOrder(this.buffer, path), this.options);
    this.spillNow(this.buffer);
    return this.spilled.mergeAllInto(path);
  }

  private drainQueue(): void {
    const { queue } = this;
    try {
      this.failure.rethrow();
      if (this.queueFits() || this.makeRoom()) this.table.absorb(queue, this.buffer);
      else this.spillQueueAlone();
      this.pairs += queue.count;
      this.bytes += queue.bytes;
    } catch (error) {
      throw this.failure.keep(error);
    } finally {
      queue.clear();
    }
    this.options.onProgress?.();
  }

  private queueFits(): boolean {
    const bytes = this.buffer.bytesNeededWith(this.queue) + this.table.bytes;
    return bytes <= this.buffer.capacityBytes && (!this.isCompared || bytes <= COMPARED_BYTES_MAX);
  }

  /** Returns false if even the empty buffer is too small for the queue. */
  private makeRoom(): boolean {
    const { main, overflow } = this.options.memory;
    while (!this.queueFits()) {
      if (this.buffer === overflow) {
        this.finishBackgroundSpill();
        main.moveFrom(overflow);
        this.buffer = main;
      } else if (main.entryCount === 0) {
        return false;
      } else if (this.isCompared) {
        this.spillNow(main);
        main.clear();
      } else {
        this.waitForSpill = this.options.spillInBackground(this.spillOrder(main));
        this.table.clear();
        this.buffer = overflow;
      }
    }
    return true;
  }

  private spillQueueAlone(): void {
    const oversized = new SortBuffer(this.buffer.bytesNeededWith(this.queue));
    oversized.addEntries(this.queue, 0, this.queue.count);
    this.spillNow(oversized);
  }

  private finishBackgroundSpill(): void {
    if (this.waitForSpill) this.spilled.addFile(this.waitForSpill(), this.spills++);
    this.waitForSpill = undefined;
  }

  private spillNow(buffer: SortBuffer): void {
    this.spilled.addFile(spill(this.spillOrder(buffer), this.options), this.spills++);
  }

  private spillOrder(
    buffer: SortBuffer,
    path = join(this.options.folder, `spill-${this.spills}`),
  ): SpillOrder {
    const { partitions, compress, keyOrder } = this.options;
    buffer.assignPartitions(keyOrder?.partitioner ?? partitionOf, partitions);
    return { content: buffer.content(), partitions, compress, path };
  }
}
