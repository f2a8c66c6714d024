import type { Chunks } from "@tusker/rpc";

/** Chunks, to be taken in other sizes than they come in. */
export class ByteCursor {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #chunk: Uint8Array = new Uint8Array(0);

  constructor(chunks: Chunks) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  async hasMore(): Promise<boolean> {
    while (this.#chunk.length === 0) {
      const next = await this.#chunks.next();
      if (next.done) return false;
      this.#chunk = next.value;
    }
    return true;
  }

  /** Views of the next `length` bytes, which fall short only at the end. */
  async take(length: number): Promise<Uint8Array[]> {
    const pieces: Uint8Array[] = [];
    for (let lacking = length; lacking > 0 && (await this.hasMore()); ) {
      const piece = this.#chunk.subarray(0, lacking);
      pieces.push(piece);
      lacking -= piece.length;
      this.#chunk = this.#chunk.subarray(piece.length);
    }
    return pieces;
  }

  /** Does not wait: the source may be stuck in the middle of a chunk. */
  close(): void {
    this.#chunks.return?.().catch(() => {});
  }
}
