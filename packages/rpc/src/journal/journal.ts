import { RpcError } from "../errors.js";

/** A master's record of its decisions. Entries are opaque, and numbered from 0 without gaps. */
export interface Journal {
  /**
   * Adds all of `entries` or none, the first as number `sequence`, and resolves once they would survive
   * a power cut. Fails with {@link JOURNAL_CONFLICT} unless `sequence` is the next number, which is what
   * fences a master that another has replaced. Wait for one append before starting the next.
   */
  append(sequence: number, entries: readonly Uint8Array[]): Promise<void>;
  /** The entries from number `from` to the end, in batches. Call it again to follow a writer. */
  read(from: number): AsyncIterable<readonly Uint8Array[]>;
  /** Allows the entries before number `before` to be discarded. Numbering goes on unchanged. */
  trim(before: number): Promise<void>;
  close(): Promise<void>;
}

export const JOURNAL_CONFLICT = "JOURNAL_CONFLICT";
export const JOURNAL_TRIMMED = "JOURNAL_TRIMMED";
export const JOURNAL_DAMAGED = "JOURNAL_DAMAGED";

export function journalConflict(sequence: number, nextSequence: number): RpcError {
  return new RpcError(
    JOURNAL_CONFLICT,
    `The journal's next entry is number ${nextSequence}, not ${sequence}. ` +
      "Another master is writing to it, or it does not belong with this checkpoint.",
  );
}

export function journalTrimmed(from: number, firstSequence: number): RpcError {
  return new RpcError(
    JOURNAL_TRIMMED,
    `The journal starts at entry ${firstSequence}, so entry ${from} is gone. ` +
      "Start from the checkpoint that it was trimmed for.",
  );
}
