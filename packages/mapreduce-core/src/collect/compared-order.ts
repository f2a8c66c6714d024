import type { Comparer } from "../records/key-order.js";
import type { Memory } from "../records/memory.js";
import { KEY_LENGTH, keyStartOf, sameKey } from "./entry.js";
import { ENTRY, INDEX_ITEM_WORDS } from "./sort-index.js";

/** Neighbouring index items whose keys have the same bytes. */
interface Stretch {
  readonly key: unknown;
  readonly start: number;
  end: number;
}

/**
 * Puts index items that are in byte order into a comparer's, which then sees each distinct key
 * once. Entries whose keys compare equal come in input order, which is that of their addresses.
 */
export function reorder(items: Int32Array, memory: Memory, words: Int32Array, comparer: Comparer): void {
  const stretches = stretchesOf(items, memory, words, comparer).sort((a, b) =>
    comparer.compare(a.key, b.key),
  );
  const entries = new Int32Array(items.length / INDEX_ITEM_WORDS);
  let count = 0;
  let tieStart = 0;
  let isTie = false;
  for (const [i, { key, start, end }] of stretches.entries()) {
    for (let item = start; item < end; item += INDEX_ITEM_WORDS) entries[count++] = items[item + ENTRY]!;
    const next = stretches[i + 1];
    if (next && comparer.compare(key, next.key) === 0) {
      isTie = true;
      continue;
    }
    if (isTie) entries.subarray(tieStart, count).sort();
    tieStart = count;
    isTie = false;
  }
  for (let i = 0; i < count; i++) items[i * INDEX_ITEM_WORDS + ENTRY] = entries[i]!;
}

function stretchesOf(items: Int32Array, memory: Memory, words: Int32Array, comparer: Comparer): Stretch[] {
  const stretches: Stretch[] = [];
  for (let item = 0; item < items.length; item += INDEX_ITEM_WORDS) {
    const entry = items[item + ENTRY]!;
    const last = stretches.at(-1);
    if (last && sameKey(words, entry, words, items[last.start + ENTRY]!)) {
      last.end += INDEX_ITEM_WORDS;
    } else {
      const keyStart = keyStartOf(entry);
      const key = comparer.decode(memory, keyStart, keyStart + words[entry + KEY_LENGTH]!);
      stretches.push({ key, start: item, end: item + INDEX_ITEM_WORDS });
    }
  }
  return stretches;
}
