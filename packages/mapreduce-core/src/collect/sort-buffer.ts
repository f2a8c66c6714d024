import { copyBytes, Memory, READ_SLACK_BYTES } from "../records/memory.js";
import type { EmitQueue } from "./emit-queue.js";
import { LATER_VALUES, VALUE_LENGTH, valueStartOf } from "./entry.js";
import { INDEX_ITEM_WORDS } from "./sort-index.js";

/** What sorting needs for each entry: two index items, and the length of its gathered values. */
const SORT_BYTES_PER_ENTRY = 2 * 4 * INDEX_ITEM_WORDS + 4;

/** All that another thread needs to sort a buffer. */
export interface SortBufferContent {
  readonly shared: SharedArrayBuffer;
  readonly entryCount: number;
  /** In words. */
  readonly entriesEnd: number;
  readonly logStart: number;
}

/**
 * Map output that waits to be sorted, in memory that the spill thread shares:
 *
 *     entries →      room that the sort will work in      ← log
 *
 * A key's first value is in its entry. Later ones go in the log, each after the address of its
 * entry: appending misses no cache line, where a linked list would miss one for every value.
 */
export class SortBuffer implements SortBufferContent {
  readonly shared: SharedArrayBuffer;
  readonly memory: Memory;
  readonly words: Int32Array;
  entryCount = 0;
  entriesEnd = 0;
  logStart = 0;

  /** The system supplies the pages only as they are touched. */
  constructor(capacityBytes: number) {
    this.shared = new SharedArrayBuffer(Math.ceil(capacityBytes / 4) * 4);
    this.memory = new Memory(this.shared);
    this.words = new Int32Array(this.shared);
    this.clear();
  }

  get capacityBytes(): number {
    return this.shared.byteLength;
  }

  /** With the room to sort it, and what taking `queue` may add. The sort copies the log once. */
  bytesNeededWith(queue: EmitQueue): number {
    const entryBytes = 4 * this.entriesEnd + SORT_BYTES_PER_ENTRY * (this.entryCount + queue.count);
    return entryBytes + 2 * (this.capacityBytes - this.logStart + queue.bytes) + READ_SLACK_BYTES;
  }

  clear(): void {
    this.entryCount = 0;
    this.entriesEnd = 0;
    this.logStart = this.capacityBytes;
  }

  /** Adds the queue's entries `first` up to `end`, and returns the address of the first. */
  addEntries(queue: EmitQueue, first: number, end: number): number {
    const address = this.entriesEnd;
    const from = queue.entries[first]! << 2;
    this.entriesEnd = copyBytes(queue.memory, from, queue.entries[end]! << 2, this.memory, address << 2) >> 2;
    this.entryCount += end - first;
    return address;
  }

  /** Adds the value of a queued entry to `entry`, which has the same key. */
  addLaterValue(entry: number, queue: EmitQueue, queued: number): void {
    const start = valueStartOf(queue.words, queued);
    const length = queue.words[queued + VALUE_LENGTH]!;
    const at = this.logStart - length - 4;
    this.memory.view.setInt32(at, entry, true);
    copyBytes(queue.memory, start, start + length, this.memory, at + 4);
    this.logStart = at;
    this.words[entry + LATER_VALUES]! += length;
  }

  /** Takes over the content of a smaller buffer. Entries keep their addresses. */
  moveFrom(other: SortBuffer): void {
    this.entryCount = other.entryCount;
    this.entriesEnd = other.entriesEnd;
    this.logStart = this.capacityBytes - (other.capacityBytes - other.logStart);
    copyBytes(other.memory, 0, 4 * other.entriesEnd, this.memory, 0);
    copyBytes(other.memory, other.logStart, other.capacityBytes, this.memory, this.logStart);
    other.clear();
  }

  content(): SortBufferContent {
    const { shared, entryCount, entriesEnd, logStart } = this;
    return { shared, entryCount, entriesEnd, logStart };
  }
}
