/** Below this, a journal is not worth a checkpoint, however small the state. */
const JOURNAL_BYTES_MIN = 1 << 20;
/** About what a journal adds to an entry. It makes the empty ones count, which renew a lease. */
const ENTRY_OVERHEAD_BYTES = 32;

/**
 * Weighs the entries since a checkpoint against that checkpoint. Making the next one once they outweigh it
 * keeps a master's folder in proportion to its state, at a cost in proportion to what it journals.
 */
export class Backlog {
  checkpointBytes = 0;
  #journalBytes = 0;

  get outweighsCheckpoint(): boolean {
    return this.#journalBytes >= Math.max(JOURNAL_BYTES_MIN, this.checkpointBytes);
  }

  add(entries: readonly Uint8Array[]): void {
    for (const { length } of entries) this.#journalBytes += length + ENTRY_OVERHEAD_BYTES;
  }

  /** Called as a checkpoint is begun, so that one that fails is not tried again at once. */
  clear(): void {
    this.#journalBytes = 0;
  }
}
