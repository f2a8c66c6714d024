import { Groups } from "../records/groups.js";
import type { Comparer } from "../records/key-order.js";
import { Memory } from "../records/memory.js";
import { reorder } from "./compared-order.js";
import {
  entryAfter,
  KEY_LENGTH,
  keyStartOf,
  LATER_VALUES,
  sameKey,
  VALUE_LENGTH,
  valueStartOf,
} from "./entry.js";
import { LaterValues } from "./later-values.js";
import { type SortBufferContent, sortArrays } from "./sort-buffer.js";
import { ENTRY, INDEX_ITEM_WORDS, SortIndex } from "./sort-index.js";

const WARM_ITEMS = 64;
const CACHE_LINE_WORDS = 16;

/** Sorts a full buffer in its own spare room, and gives its groups one partition at a time. */
export class SortedBuffer extends Groups {
  private readonly words: Int32Array;
  private readonly later: LaterValues;
  private readonly index: SortIndex;
  private readonly comparer: Comparer | undefined;
  /** The index item at which each partition ends. */
  private readonly partitionEnds: Int32Array;
  private partition = -1;
  private item = 0;
  private itemsEnd = 0;
  private entry = 0;
  /** The current entry's chunks of later values that are yet to be shown. */
  private readonly chunks: number[] = [];
  private warmedEnd = 0;
  /** Takes the results of reads that only warm the cache, so that the compiler keeps them. */
  private readonly touched = new Int32Array(1);

  constructor(content: SortBufferContent, partitions: number, comparer?: Comparer) {
    super();
    this.comparer = comparer;
    const memory = new Memory(content.shared);
    this.keys = memory;
    this.words = new Int32Array(content.shared);
    this.later = new LaterValues(memory);
    this.partitionEnds = new Int32Array(partitions);

    const { items, spare } = sortArrays(content);
    this.index = new SortIndex(memory, this.words, items, spare);
    this.countPartitions(content.entryCount, spare);
    this.fillIndex(content.entryCount, spare);
  }

  nextPartition(): boolean {
    if (++this.partition === this.partitionEnds.length) return false;
    this.itemsEnd = this.partitionEnds[this.partition]!;
    const { index, comparer } = this;
    index.sort(this.item, this.itemsEnd);
    if (comparer) reorder(index.items.subarray(this.item, this.itemsEnd), this.keys, this.words, comparer);
    return true;
  }

  nextKey(): boolean {
    if (this.item === this.itemsEnd) return false;
    this.takeEntry();
    this.keyStart = keyStartOf(this.entry);
    this.keyEnd = this.keyStart + this.words[this.entry + KEY_LENGTH]!;
    return true;
  }

  nextValues(): boolean {
    const { words, chunks } = this;
    if (chunks.length > 0) {
      this.showValues(this.keys, chunks.pop()!, chunks.pop()!);
      return true;
    }
    // A key has several entries if it came again after hashing had stopped.
    if (
      this.item === this.itemsEnd ||
      !sameKey(words, this.entry, words, this.index.items[this.item + ENTRY]!)
    ) {
      return false;
    }
    this.takeEntry();
    return true;
  }

  private takeEntry(): void {
    if (this.item >= this.warmedEnd) this.warmCache();
    const { words } = this;
    const entry = this.index.items[this.item + ENTRY]!;
    this.item += INDEX_ITEM_WORDS;
    this.entry = entry;
    const valueStart = valueStartOf(words, entry);
    this.showValues(this.keys, valueStart, valueStart + words[entry + VALUE_LENGTH]!);
    this.later.pushChain(words[entry + LATER_VALUES]!, this.chunks);
  }

  /** Sorted order is random order in memory: fetch the next entries side by side, not one by one. */
  private warmCache(): void {
    const { words } = this;
    const { items } = this.index;
    const lastWord = words.length - 1;
    this.warmedEnd = Math.min(this.itemsEnd, this.item + WARM_ITEMS * INDEX_ITEM_WORDS);
    let sum = 0;
    for (let item = this.item; item < this.warmedEnd; item += INDEX_ITEM_WORDS) {
      const entry = items[item + ENTRY]!;
      sum ^= words[entry]! ^ words[Math.min(lastWord, entry + CACHE_LINE_WORDS)]!;
    }
    for (let item = this.item; item < this.warmedEnd; item += INDEX_ITEM_WORDS) {
      const entry = items[item + ENTRY]!;
      sum ^= words[entryAfter(words, entry)]! ^ this.later.touch(words[entry + LATER_VALUES]!);
    }
    this.touched[0] = sum;
  }

  /** Leaves in `partitionEnds` where each partition starts. */
  private countPartitions(entryCount: number, partitionOfEntry: Int32Array): void {
    const { partitionEnds } = this;
    const partitions = partitionEnds.length;
    for (let i = 0; i < entryCount; i++) partitionEnds[partitionOfEntry[i]!]! += INDEX_ITEM_WORDS;
    for (let partition = 0, start = 0; partition < partitions; partition++) {
      const size = partitionEnds[partition]!;
      partitionEnds[partition] = start;
      start += size;
    }
  }

  private fillIndex(entryCount: number, partitionOfEntry: Int32Array): void {
    const { words, index, partitionEnds } = this;
    for (let i = 0, entry = 0; i < entryCount; i++, entry = entryAfter(words, entry)) {
      const partition = partitionOfEntry[i]!;
      index.setItem(partitionEnds[partition]!, entry, 0);
      partitionEnds[partition]! += INDEX_ITEM_WORDS;
    }
  }
}
