const PAGE_BYTES_MAX = 32 << 10;
const PAGES_MIN = 16;

/**
 * The memory that fetched runs wait in. Keeping the socket's own buffers would save a copy, but each
 * would be fresh memory, and faulting that in costs five times as much as the copy.
 */
export class PagePool {
  readonly #memory: ArrayBufferLike;
  readonly #pageBytes: number;
  readonly #pageCount: number;
  /** Offsets, the next to be taken last. */
  #free: number[] = [];

  /** Uses `idle` if that is large enough, since its pages are already in. */
  constructor(bytes: number, idle?: ArrayBufferLike) {
    this.#pageBytes = Math.max(1, Math.min(PAGE_BYTES_MAX, Math.floor(bytes / PAGES_MIN)));
    this.#pageCount = Math.floor(bytes / this.#pageBytes);
    this.#memory = idle && idle.byteLength >= bytes ? idle : new ArrayBuffer(bytes);
  }

  /** What fraction of the pool so many pages are. */
  share(pages: number): number {
    return pages / Math.max(1, this.#pageCount);
  }

  take(): Buffer | undefined {
    const offset = this.#free.pop();
    return offset === undefined ? undefined : Buffer.from(this.#memory, offset, this.#pageBytes);
  }

  /** Takes pages back, each whole or its start. */
  giveBack(pages: readonly Uint8Array[]): void {
    for (const { byteOffset } of pages) this.#free.push(byteOffset);
  }

  /** Makes every page free. */
  clear(): void {
    this.#free = Array.from(
      { length: this.#pageCount },
      (_, i) => (this.#pageCount - 1 - i) * this.#pageBytes,
    );
  }
}
