import { type Frame, lengthOf } from "../transfer/frames.js";
import type { IncomingFile } from "./volume.js";

const QUEUED_BYTES_MAX = 2 * 2 ** 20;
const EARLY_SYNC_BYTES = 8 * 2 ** 20;

/** Lets receiving, writing and syncing overlap, so that little is left to wait for at the end of a block. */
export class WriteBehind {
  readonly #file: IncomingFile;
  #end: number;
  readonly #queued: Uint8Array[] = [];
  #queuedBytes = 0;
  #written: Promise<void> = Promise.resolve();
  /** The offset at which the next early sync is due. Infinity while one is running. */
  #syncAt: number;
  #synced: Promise<void> = Promise.resolve();
  #hasFailed = false;

  constructor(file: IncomingFile, position: number) {
    this.#file = file;
    this.#end = position;
    this.#syncAt = position + EARLY_SYNC_BYTES;
  }

  /** The offset after the last frame added. */
  get end(): number {
    return this.#end;
  }

  /** Waits only if the disk has fallen behind. */
  async add(frame: Frame): Promise<void> {
    if (this.#queued.length === 0) this.#written = this.#watch(this.#written.then(() => this.#writeQueued()));
    this.#queued.push(...frame);
    this.#queuedBytes += lengthOf(frame);
    this.#end += lengthOf(frame);
    if (this.#hasFailed) await this.drained();
    else if (this.#queuedBytes >= QUEUED_BYTES_MAX) await this.#written;
  }

  /** Rejects if any write or sync has failed: the kernel reports a lost page only once. */
  async drained(): Promise<void> {
    await this.#written;
    await this.#synced;
  }

  async #writeQueued(): Promise<void> {
    const end = this.#end;
    const start = end - this.#queuedBytes;
    this.#queuedBytes = 0;
    await this.#file.write(this.#queued.splice(0), start);
    if (end < this.#syncAt) return;
    this.#syncAt = Infinity;
    this.#synced = this.#watch(
      this.#file.sync().then(() => {
        this.#syncAt = end + EARLY_SYNC_BYTES;
      }),
    );
  }

  #watch(work: Promise<void>): Promise<void> {
    work.catch(() => {
      this.#hasFailed = true;
    });
    return work;
  }
}
