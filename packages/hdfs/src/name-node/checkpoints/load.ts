import { Edit } from "../../generated/stored.js";
import { decodeCheckpoint, type Snapshot } from "./checkpoint-pages.js";

/** A checkpoint, brought up to date with the journal entries after it. */
export async function loadNamespace(
  pages: AsyncIterable<Uint8Array>,
  readEdits: (from: number) => AsyncIterable<readonly Uint8Array[]>,
): Promise<Snapshot & { readonly checkpointSequence: number }> {
  const { namespace, sequence: checkpointSequence } = await decodeCheckpoint(pages);
  let sequence = checkpointSequence;
  for await (const entries of readEdits(checkpointSequence)) {
    for (const entry of entries) namespace.apply(Edit.decode(entry));
    sequence += entries.length;
  }
  return { namespace, sequence, checkpointSequence };
}
