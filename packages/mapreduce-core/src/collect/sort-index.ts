import { PREFIX_BYTES, prefixHigh, prefixIsWhole, prefixLow, SIGN_BIT } from "../records/key-prefix.js";
import type { Memory } from "../records/memory.js";
import { KEY_LENGTH, keyStartOf } from "./entry.js";

/** An item is a key's prefix and its entry. Items are addressed in words. */
const HIGH = 0;
const LOW = 1;
export const ENTRY = 2;
export const INDEX_ITEM_WORDS = 3;

const INSERTION_SORT_WORDS_MAX = 24 * INDEX_ITEM_WORDS;
const DIGIT_BITS_MAX = 11;

/**
 * Sorts entries by key, stably, without moving them: a radix sort of their prefixes, most
 * significant digit first. Keys that tie get their next seven bytes as a new prefix.
 */
export class SortIndex {
  readonly items: Int32Array;
  private readonly spare: Int32Array;
  private readonly memory: Memory;
  private readonly words: Int32Array;
  private readonly buckets = new Int32Array(1 << DIGIT_BITS_MAX);
  /** Start, end and key depth of each range that is left to sort. Long keys would overflow recursion. */
  private readonly pending: number[] = [];

  constructor(memory: Memory, words: Int32Array, items: Int32Array, spare: Int32Array) {
    this.memory = memory;
    this.words = words;
    this.items = items;
    this.spare = spare;
  }

  setItem(item: number, entry: number, depth: number): void {
    const { items, memory } = this;
    const start = keyStartOf(entry) + depth;
    const length = this.words[entry + KEY_LENGTH]! - depth;
    items[item + HIGH] = prefixHigh(memory, start, length);
    items[item + LOW] = prefixLow(memory, start, length);
    items[item + ENTRY] = entry;
  }

  sort(start: number, end: number): void {
    const { pending } = this;
    this.sortRange(start, end, 0);
    while (pending.length > 0) this.sortRange(pending.pop()!, pending.pop()!, pending.pop()!);
  }

  private sortRange(start: number, end: number, depth: number): void {
    if (end - start <= INSERTION_SORT_WORDS_MAX) {
      this.insertionSort(start, end, depth);
      return;
    }
    const { items } = this;
    const high = items[start + HIGH]!;
    const low = items[start + LOW]!;
    let highBits = 0;
    let lowBits = 0;
    for (let item = start; item < end; item += INDEX_ITEM_WORDS) {
      highBits |= items[item + HIGH]! ^ high;
      lowBits |= items[item + LOW]! ^ low;
    }
    if (highBits !== 0) this.distribute(start, end, depth, HIGH, highBits);
    else if (lowBits !== 0) this.distribute(start, end, depth, LOW, lowBits);
    else this.breakTie(start, end, depth);
  }

  /** One counting-sort pass, on the highest bits in which the range's prefixes differ. */
  private distribute(start: number, end: number, depth: number, half: number, differingBits: number): void {
    const { items, spare, buckets } = this;
    const digitBits = Math.min(DIGIT_BITS_MAX, 31 - Math.clz32(end - start));
    const shift = Math.max(0, 32 - Math.clz32(differingBits) - digitBits);
    const mask = (1 << digitBits) - 1;

    buckets.fill(0, 0, mask + 1);
    for (let item = start; item < end; item += INDEX_ITEM_WORDS) {
      buckets[((items[item + half]! ^ SIGN_BIT) >>> shift) & mask]! += INDEX_ITEM_WORDS;
    }
    for (let digit = 0, at = start; digit <= mask; digit++) {
      const size = buckets[digit]!;
      buckets[digit] = at;
      at += size;
    }
    for (let item = start; item < end; item += INDEX_ITEM_WORDS) {
      const digit = ((items[item + half]! ^ SIGN_BIT) >>> shift) & mask;
      const to = buckets[digit]!;
      buckets[digit] = to + INDEX_ITEM_WORDS;
      spare[to + HIGH] = items[item + HIGH]!;
      spare[to + LOW] = items[item + LOW]!;
      spare[to + ENTRY] = items[item + ENTRY]!;
    }
    for (let at = start; at < end; at++) items[at] = spare[at]!;

    for (let digit = 0, from = start; digit <= mask; digit++) {
      const to = buckets[digit]!;
      if (to - from > INSERTION_SORT_WORDS_MAX) this.pending.push(depth, to, from);
      else if (to - from > INDEX_ITEM_WORDS) this.insertionSort(from, to, depth);
      from = to;
    }
  }

  private insertionSort(start: number, end: number, depth: number): void {
    const { items } = this;
    let hasTies = false;
    for (let item = start + INDEX_ITEM_WORDS; item < end; item += INDEX_ITEM_WORDS) {
      const high = items[item + HIGH]!;
      const low = items[item + LOW]!;
      const entry = items[item + ENTRY]!;
      let to = item;
      for (; to > start; to -= INDEX_ITEM_WORDS) {
        const before = to - INDEX_ITEM_WORDS;
        const highBefore = items[before + HIGH]!;
        const lowBefore = items[before + LOW]!;
        if (highBefore < high || (highBefore === high && lowBefore <= low)) {
          hasTies ||= highBefore === high && lowBefore === low;
          break;
        }
        items[to + HIGH] = highBefore;
        items[to + LOW] = lowBefore;
        items[to + ENTRY] = items[before + ENTRY]!;
      }
      items[to + HIGH] = high;
      items[to + LOW] = low;
      items[to + ENTRY] = entry;
    }
    if (hasTies) this.breakTies(start, end, depth);
  }

  private breakTies(start: number, end: number, depth: number): void {
    const { items } = this;
    for (let from = start, to = start; from < end; from = to) {
      while (to < end && items[to + HIGH] === items[from + HIGH] && items[to + LOW] === items[from + LOW]) {
        to += INDEX_ITEM_WORDS;
      }
      if (to - from > INDEX_ITEM_WORDS) this.breakTie(from, to, depth);
    }
  }

  private breakTie(start: number, end: number, depth: number): void {
    const { items } = this;
    if (prefixIsWhole(items[start + LOW]!)) return;
    for (let item = start; item < end; item += INDEX_ITEM_WORDS) {
      this.setItem(item, items[item + ENTRY]!, depth + PREFIX_BYTES);
    }
    this.pending.push(depth + PREFIX_BYTES, end, start);
  }
}
