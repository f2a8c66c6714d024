import type { Keys } from "./key-values.js";

const DIGITS = 16;

/**
 * Where a journal lies in etcd. A batch goes by its end, the number after its last entry, so that
 * the batches to read from a number, and those to trim before it, are each one range of keys.
 */
export class JournalKeys {
  /** Holds the number of the next entry, and is absent while that is 0. */
  readonly next: string;
  readonly #batches: string;
  readonly #parts: string;

  constructor(name: string) {
    const root = `tusker/1/${encodeURIComponent(name)}`;
    this.next = `${root}/next`;
    this.#batches = `${root}/batches/`;
    this.#parts = `${root}/parts/`;
  }

  batch(end: number): string {
    return this.#batches + padded(end);
  }

  endOf(batchKey: string): number {
    return Number(batchKey.slice(-DIGITS));
  }

  part(end: number, batchId: string, index: number): string {
    return `${this.#parts}${padded(end)}/${batchId}/${index}`;
  }

  /** The batches that hold entry `from` and all later ones. */
  batchesFrom(from: number): Keys {
    return { key: this.batch(from + 1), end: this.batch(Number.MAX_SAFE_INTEGER) };
  }

  /** All that lies wholly before entry `before`, the parts of appends that failed included. */
  allBefore(before: number): Keys[] {
    return [this.#batches, this.#parts].map((key) => ({ key, end: key + padded(before + 1) }));
  }
}

function padded(sequence: number): string {
  return String(sequence).padStart(DIGITS, "0");
}
