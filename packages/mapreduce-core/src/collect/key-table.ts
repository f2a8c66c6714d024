import { CombineError, type Combiner } from "../records/combiner.js";
import { readKey } from "../records/keys.js";
import { FLOAT } from "../records/values.js";
import { type EmitQueue, QUEUE_ENTRIES_MAX } from "./emit-queue.js";
import { hashKey, KEY_LENGTH, keyStartOf, LATER_VALUES, sameKey, valueStartOf } from "./entry.js";
import type { SortBuffer } from "./sort-buffer.js";

const SLOTS_MIN = 4 * QUEUE_ENTRIES_MAX;
/** Hashing stops when, of this many look-ups, fewer than one in 64 found their key. */
const TRIAL_LOOKUPS = 1 << 16;
/** Of a short key with a number, which may lie on the next cache line. */
const TYPICAL_LAST_WORD = 7;

/** Finds each emitted key's entry in the sort buffer, so that only distinct keys are sorted. */
export class KeyTable {
  /** Pairs of a key's hash, which is never 0, and its entry. Open addressing, at most half full. */
  private slots = new Int32Array(2 * SLOTS_MIN);
  private keyCount = 0;
  private readonly combiner: Combiner | undefined;
  private readonly secret = (Math.random() * 2 ** 32) | 1;
  private readonly hashes = new Int32Array(QUEUE_ENTRIES_MAX);
  private readonly found = new Int32Array(QUEUE_ENTRIES_MAX);
  /** Takes the results of reads that only warm the cache, so that the compiler keeps them. */
  private readonly touched = new Int32Array(QUEUE_ENTRIES_MAX);
  private trialLookups = 0;
  private keysBeforeTrial = 0;
  private readonly groupsKeys: boolean;
  private keysRepeat: boolean;

  /** Without `groupsKeys`, every pair stays an entry of its own, and so keeps its place in the input. */
  constructor(combiner: Combiner | undefined, groupsKeys: boolean) {
    this.groupsKeys = groupsKeys;
    this.keysRepeat = groupsKeys;
    this.combiner = combiner;
  }

  get bytes(): number {
    return this.slots.byteLength;
  }

  clear(): void {
    this.slots = new Int32Array(2 * SLOTS_MIN);
    this.keyCount = 0;
    this.trialLookups = 0;
    this.keysBeforeTrial = 0;
    this.keysRepeat = this.groupsKeys;
  }

  /** Moves the queue's entries into the buffer, which must have room for them. */
  absorb(queue: EmitQueue, buffer: SortBuffer): void {
    if (!this.keysRepeat) {
      buffer.addEntries(queue, 0, queue.count);
      return;
    }
    if (4 * (this.keyCount + queue.count) > this.slots.length) this.grow();
    this.hash(queue);
    this.warmCache(queue.count, buffer);
    this.probe(queue, buffer);
    this.judgeTrial(queue.count);
  }

  private hash({ count, entries, words }: EmitQueue): void {
    const { hashes, secret } = this;
    for (let i = 0; i < count; i++) hashes[i] = hashKey(words, entries[i]!, secret) | 1;
  }

  /** These loops have no branch to mispredict, so their cache misses overlap. */
  private warmCache(count: number, { words, later }: SortBuffer): void {
    const { slots, hashes, found, touched } = this;
    const mask = slots.length - 2;
    for (let i = 0; i < count; i++) found[i] = slots[(hashes[i]! & mask) + 1]!;
    for (let i = 0; i < count; i++) touched[i] = words[found[i]!]! ^ words[found[i]! + TYPICAL_LAST_WORD]!;
    if (later.bytes === 0) return;
    for (let i = 0; i < count; i++) touched[i] = later.touch(words[found[i]! + LATER_VALUES]!);
  }

  private probe(queue: EmitQueue, buffer: SortBuffer): void {
    const { slots, hashes, combiner } = this;
    const { count, entries, words } = queue;
    const mask = slots.length - 2;
    for (let i = 0; i < count; i++) {
      const hash = hashes[i]!;
      const queued = entries[i]!;
      for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
        const found = slots[slot];
        if (found === hash && sameKey(words, queued, buffer.words, slots[slot + 1]!)) {
          const entry = slots[slot + 1]!;
          if (!(combiner && foldNumbers(combiner, buffer, entry, queue, queued))) {
            buffer.addLaterValue(entry, queue, queued);
          }
          break;
        }
        if (found === 0) {
          slots[slot] = hash;
          slots[slot + 1] = buffer.addEntries(queue, i, i + 1);
          this.keyCount++;
          break;
        }
      }
    }
  }

  private judgeTrial(lookups: number): void {
    this.trialLookups += lookups;
    if (this.trialLookups < TRIAL_LOOKUPS) return;
    const repeats = this.trialLookups - (this.keyCount - this.keysBeforeTrial);
    this.keysRepeat = 64 * repeats >= this.trialLookups;
    this.trialLookups = 0;
    this.keysBeforeTrial = this.keyCount;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      const hash = old[from]!;
      if (hash === 0) continue;
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 2) & mask;
      slots[slot] = hash;
      slots[slot + 1] = old[from + 1]!;
    }
    this.slots = slots;
  }
}

/** Folds in place if all three values are numbers. Other values are folded when they are written. */
function foldNumbers(
  combiner: Combiner,
  buffer: SortBuffer,
  entry: number,
  queue: EmitQueue,
  queued: number,
): boolean {
  const held = buffer.memory.view;
  const emitted = queue.memory.view;
  const emittedAt = valueStartOf(queue.words, queued);
  const heldAt = emittedAt + ((entry - queued) << 2);
  // Once values wait behind it, a newer one must not overtake them.
  if (buffer.words[entry + LATER_VALUES] !== 0) return false;
  if (held.getUint8(heldAt) !== FLOAT || emitted.getUint8(emittedAt) !== FLOAT) return false;
  try {
    const { combine } = combiner;
    const folded = combine(held.getFloat64(heldAt + 1, true), emitted.getFloat64(emittedAt + 1, true));
    if (typeof folded !== "number") return false;
    held.setFloat64(heldAt + 1, folded, true);
  } catch (error) {
    const keyStart = keyStartOf(entry);
    throw new CombineError(
      readKey(buffer.memory, keyStart, keyStart + buffer.words[entry + KEY_LENGTH]!),
      error,
    );
  }
  combiner.valuesIn++;
  return true;
}
