import type { Journal } from "./journal.js";

/**
 * Lets many callers share a journal's syncs: whatever is added during one append goes into the next.
 * After a failure nothing more is written, since later entries may depend on the lost ones.
 */
export class GroupCommit {
  readonly #journal: Pick<Journal, "append">;
  #nextSequence: number;
  #waiting: Uint8Array[] = [];
  #lastAppend: Promise<void> = Promise.resolve();

  constructor(journal: Pick<Journal, "append">, nextSequence: number) {
    this.#journal = journal;
    this.#nextSequence = nextSequence;
  }

  /** The number that the next entry added will get. */
  get nextSequence(): number {
    return this.#nextSequence;
  }

  /** Whether some entry is still waiting for its append to begin. */
  get hasWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  add(entry: Uint8Array): void {
    const sequence = this.#nextSequence++;
    if (this.#waiting.push(entry) > 1) return;
    this.#lastAppend = this.#lastAppend.then(() => this.#journal.append(sequence, this.#waiting.splice(0)));
    // The failure is for callers of `synced`, and there may be none yet.
    this.#lastAppend.catch(() => {});
  }

  /** Resolves once every entry added so far is durable. */
  synced(): Promise<void> {
    return this.#lastAppend;
  }
}
