import type { Partitioner } from "../records/key-order.js";
import { copyBytes, Memory, READ_SLACK_BYTES } from "../records/memory.js";
import type { EmitQueue } from "./emit-queue.js";
import { entryAfter, KEY_LENGTH, keyStartOf, LATER_VALUES, VALUE_LENGTH, valueStartOf } from "./entry.js";
import { LaterValues } from "./later-values.js";
import { INDEX_ITEM_WORDS } from "./sort-index.js";

/** The sort moves index items between two arrays. */
const SORT_BYTES_PER_ENTRY = 2 * 4 * INDEX_ITEM_WORDS;
const CAPACITY_BYTES_MIN = 64;

/** All that another thread needs to sort a buffer. */
export interface SortBufferContent {
  readonly shared: SharedArrayBuffer;
  readonly entryCount: number;
  /** Of the entries, and those chained to them. */
  readonly valueCount: number;
  /** In words. */
  readonly entriesEnd: number;
}

/** The two arrays that the sort works in, in the room after the entries. */
export function sortArrays({
  shared,
  entryCount,
  entriesEnd,
}: SortBufferContent): Record<"items" | "spare", Int32Array> {
  const length = entryCount * INDEX_ITEM_WORDS;
  return {
    items: new Int32Array(shared, 4 * entriesEnd, length),
    spare: new Int32Array(shared, 4 * (entriesEnd + length), length),
  };
}

/**
 * Map output that waits to be sorted, in memory that the spill thread shares:
 *
 *     entries →      room that the sort will work in      ← later values
 */
export class SortBuffer implements SortBufferContent {
  readonly shared: SharedArrayBuffer;
  readonly memory: Memory;
  readonly words: Int32Array;
  readonly later: LaterValues;
  entryCount = 0;
  valueCount = 0;
  entriesEnd = 0;

  /** The system supplies the pages only as they are touched. */
  constructor(capacityBytes: number) {
    this.shared = new SharedArrayBuffer(4 * Math.ceil(Math.max(CAPACITY_BYTES_MIN, capacityBytes) / 4));
    this.memory = new Memory(this.shared);
    this.words = new Int32Array(this.shared);
    this.later = new LaterValues(this.memory);
  }

  get capacityBytes(): number {
    return this.shared.byteLength;
  }

  /** With the room to sort it, and what taking `queue` may add. */
  bytesNeededWith(queue: EmitQueue): number {
    const entryBytes = 4 * this.entriesEnd + SORT_BYTES_PER_ENTRY * (this.entryCount + queue.count);
    return entryBytes + this.later.bytesNeededWith(queue.count, queue.bytes) + READ_SLACK_BYTES;
  }

  clear(): void {
    this.entryCount = 0;
    this.valueCount = 0;
    this.entriesEnd = 0;
    this.later.clear();
  }

  /** Adds the queue's entries `first` up to `end`, and returns the address of the first. */
  addEntries(queue: EmitQueue, first: number, end: number): number {
    const address = this.entriesEnd;
    const from = queue.entries[first]! << 2;
    this.entriesEnd = copyBytes(queue.memory, from, queue.entries[end]! << 2, this.memory, address << 2) >> 2;
    this.entryCount += end - first;
    this.valueCount += end - first;
    return address;
  }

  /** Adds the value of a queued entry to `entry`, which has the same key. */
  addLaterValue(entry: number, queue: EmitQueue, queued: number): void {
    const start = valueStartOf(queue.words, queued);
    const length = queue.words[queued + VALUE_LENGTH]!;
    const { words } = this;
    this.valueCount++;
    words[entry + LATER_VALUES] = this.later.append(
      words[entry + LATER_VALUES]!,
      queue.memory,
      start,
      length,
    );
  }

  /** Takes over the content of a smaller buffer. Entries keep their addresses. */
  moveFrom(other: SortBuffer): void {
    this.entryCount = other.entryCount;
    this.valueCount = other.valueCount;
    this.entriesEnd = other.entriesEnd;
    copyBytes(other.memory, 0, 4 * other.entriesEnd, this.memory, 0);
    this.later.moveFrom(other.later);
    other.clear();
  }

  /** Leaves each entry's partition in the sort's spare array: a partitioner cannot go to another thread. */
  assignPartitions(partitioner: Partitioner, partitions: number): void {
    const { memory, words, entryCount } = this;
    const { spare } = sortArrays(this);
    if (partitions === 1) {
      spare.fill(0, 0, entryCount);
      return;
    }
    for (let i = 0, entry = 0; i < entryCount; i++, entry = entryAfter(words, entry)) {
      const start = keyStartOf(entry);
      spare[i] = partitioner(memory, start, start + words[entry + KEY_LENGTH]!, partitions);
    }
  }

  content(): SortBufferContent {
    const { shared, entryCount, valueCount, entriesEnd } = this;
    return { shared, entryCount, valueCount, entriesEnd };
  }
}
