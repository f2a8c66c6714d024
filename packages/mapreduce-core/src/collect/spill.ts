import { type RunFile, type RunFileOptions, RunFileWriter } from "../runs/run-file.js";
import type { SortBufferContent } from "./sort-buffer.js";
import { SortedBuffer } from "./sorted-buffer.js";

/** Plain data, which can be posted to another thread. */
export interface SpillOrder {
  readonly content: SortBufferContent;
  readonly partitions: number;
  readonly compress: boolean;
  readonly path: string;
}

/** Sorts a buffer and writes it as a run file. */
export function spill(
  { content, partitions, compress, path }: SpillOrder,
  options: Omit<RunFileOptions, "compress"> = {},
): RunFile {
  const sorted = new SortedBuffer(content, partitions);
  const writer = new RunFileWriter(path, { ...options, compress });
  try {
    while (sorted.nextPartition()) writer.writePartition(sorted);
    return writer.finish();
  } finally {
    writer.close();
  }
}
