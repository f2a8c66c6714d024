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

  // Each loop has a method to itself. V8 compiles a long loop while it runs, and code after it that
  // has not yet run would then be thrown out on every call.
  private sortRange(start: number, end: number, depth: number): void {
    if (end - start <= INSERTION_SORT_WORDS_MAX) {
      this.insertionSort(start, end, depth);
      return;
    }
    const highBits = this.differingBits(start, end, HIGH);
    const bits = highBits || this.differingBits(start, end, LOW);
    if (bits === 0) {
      this.breakTie(start, end, depth);
      return;
    }
    // One counting-sort pass, on the highest bits in which the prefixes differ.
    const half = highBits === 0 ? LOW : HIGH;
    const digitBits = Math.min(DIGIT_BITS_MAX, 31 - Math.clz32(end - start));
    const shift = Math.max(0, 32 - Math.clz32(bits) - digitBits);
    const mask = (1 << digitBits) - 1;
    this.buckets.fill(0, 0, mask + 1);
    this.countDigits(start, end, half, shift, mask);
    this.placeBuckets(start, mask);
    this.distribute(start, end, half, shift, mask);
    this.items.set(this.spare.subarray(start, end), start);
    this.sortBuckets(start, mask, depth);
  }

  private differingBits(start: number, end: number, half: number): number {
    const { items } = this;
    const first = items[start + half]!;
    let bits = 0;
    for (let at = start + half; at < end; at += INDEX_ITEM_WORDS) bits |= items[at]! ^ first;
    return bits;
  }

  private countDigits(start: number, end: number, half: number, shift: number, mask: number): void {
    const { items, buckets } = this;
    for (let at = start + half; at < end; at += INDEX_ITEM_WORDS) {
      buckets[((items[at]! ^ SIGN_BIT) >>> shift) & mask]! += INDEX_ITEM_WORDS;
    }
  }

  private placeBuckets(start: number, lastDigit: number): void {
    const { buckets } = this;
    for (let digit = 0, at = start; digit <= lastDigit; digit++) {
      const size = buckets[digit]!;
      buckets[digit] = at;
      at += size;
    }
  }

  /** Leaves in `buckets` where each ends. */
  private distribute(start: number, end: number, half: number, shift: number, mask: number): void {
    const { items, spare, buckets } = this;
    for (let item = start; item < end; item += INDEX_ITEM_WORDS) {
      const digit = ((items[item + half]! ^ SIGN_BIT) >>> shift) & mask;
      const to = buckets[digit]!;
      buckets[digit] = to + INDEX_ITEM_WORDS;
      spare[to + HIGH] = items[item + HIGH]!;
      spare[to + LOW] = items[item + LOW]!;
      spare[to + ENTRY] = items[item + ENTRY]!;
    }
  }

  private sortBuckets(start: number, lastDigit: number, depth: number): void {
    for (let digit = 0, from = start; digit <= lastDigit; digit++) {
      const to = this.buckets[digit]!;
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
