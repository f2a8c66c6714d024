import { type Journal, journalConflict, journalTrimmed } from "./journal.js";

/** Lasts as long as the object does. Closing it keeps the entries, so a test can restart a master on it. */
export class MemoryJournal implements Journal {
  readonly #entries: Uint8Array[] = [];
  #firstSequence = 0;

  async append(sequence: number, entries: readonly Uint8Array[]): Promise<void> {
    const nextSequence = this.#firstSequence + this.#entries.length;
    if (sequence !== nextSequence) throw journalConflict(sequence, nextSequence);
    for (const entry of entries) this.#entries.push(entry);
  }

  async *read(from: number): AsyncIterable<readonly Uint8Array[]> {
    if (from < this.#firstSequence) throw journalTrimmed(from, this.#firstSequence);
    const entries = this.#entries.slice(from - this.#firstSequence);
    if (entries.length > 0) yield entries;
  }

  async trim(before: number): Promise<void> {
    this.#firstSequence += this.#entries.splice(0, before - this.#firstSequence).length;
  }

  async close(): Promise<void> {}
}
