import { FRAME_DATA_BYTES, type Frame, lengthOf, makeFrame } from "../transfer/frames.js";
import type { ByteCursor } from "./byte-cursor.js";

/** Up to this many frames are kept even once acknowledged, so that a short block can start over elsewhere. */
const RESTARTABLE_FRAMES = 16;

/** One block's frames, each kept until the pipeline has acknowledged it, in case it must be sent again. */
export class BlockFrames {
  readonly #source: AsyncIterator<Frame>;
  readonly #kept: Promise<IteratorResult<Frame>>[] = [];
  #firstKept = 0;
  #length = 0;

  constructor(cursor: ByteCursor, blockSize: number) {
    this.#source = this.#cut(cursor, blockSize);
  }

  /** Of the data taken so far. */
  get length(): number {
    return this.#length;
  }

  get firstKept(): number {
    return this.#firstKept;
  }

  /** The frames from the first that is kept to the end of the block. */
  async *unsent(): AsyncIterable<Frame> {
    for (let index = this.#firstKept; ; index++) {
      if (index < this.#firstKept) throw new Error("A later transfer has overtaken this one.");
      const place = index - this.#firstKept;
      this.#kept[place] ??= this.#source.next();
      const next = await this.#kept[place];
      if (next.done) return;
      yield next.value;
    }
  }

  acknowledge(count: number): void {
    if (count <= RESTARTABLE_FRAMES) return;
    this.#firstKept += this.#kept.splice(0, count - this.#firstKept).length;
  }

  async *#cut(cursor: ByteCursor, blockSize: number): AsyncGenerator<Frame> {
    for (let index = 0; this.#length < blockSize && (await cursor.hasMore()); index++) {
      const data = await cursor.take(Math.min(FRAME_DATA_BYTES, blockSize - this.#length));
      this.#length += lengthOf(data);
      yield makeFrame(data, index);
    }
  }
}
