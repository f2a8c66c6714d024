// A checkpoint is a master's own pages between two equal marks. See docs/formats/checkpoint.md.
import { BAD_FORMAT, RpcError } from "../errors.js";
import type { CheckpointStore, Pages } from "./checkpoint-store.js";

const MARK_BYTES = 6;

/** `sequence` is the number of the first journal entry that the pages lack. */
export function* markPages(sequence: number, pages: Iterable<Uint8Array>): Iterable<Uint8Array> {
  const mark = Buffer.alloc(MARK_BYTES);
  mark.writeUIntBE(sequence, 0, MARK_BYTES);
  yield mark;
  yield* pages;
  yield mark;
}

/** Passes on the pages between the marks, and throws unless they are all there. */
export async function* unmarkPages(
  checkpoint: Pages,
  onSequence: (sequence: number) => void,
): AsyncIterable<Uint8Array> {
  let sequence: number | undefined;
  let latest: Uint8Array | undefined;
  for await (const page of checkpoint) {
    if (sequence === undefined) {
      sequence = readMark(page);
      if (sequence === undefined) throw notWhole();
      onSequence(sequence);
    } else {
      if (latest) yield latest;
      latest = page;
    }
  }
  if (readMark(latest) !== sequence) throw notWhole();
}

export function readMark(page: Uint8Array | undefined): number | undefined {
  return page?.length === MARK_BYTES ? Buffer.from(page).readUIntBE(0, MARK_BYTES) : undefined;
}

/** The number of the first journal entry that the stored checkpoint lacks. */
export async function checkpointSequence(checkpoints: CheckpointStore): Promise<number> {
  for await (const page of checkpoints.read()) return readMark(page) ?? 0;
  return 0;
}

export function notWhole(): RpcError {
  return new RpcError(BAD_FORMAT, "The checkpoint is not whole. Restore the master's folder from a backup.");
}
