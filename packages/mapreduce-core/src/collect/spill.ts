import { type RunFile, RunFileWriter } from "../runs/run-file.js";
import type { RunSetOptions } from "../runs/run-set.js";
import type { SortBufferContent } from "./sort-buffer.js";
import { SortedBuffer } from "./sorted-buffer.js";

/** Plain data, which can be posted to another thread. */
export interface SpillOrder {
  /** With its partitions assigned. */
  readonly content: SortBufferContent;
  readonly partitions: number;
  readonly compress: boolean;
  readonly path: string;
}

/** Sorts a buffer and writes it as a run file. */
export function spill(
  { content, partitions, compress, path }: SpillOrder,
  options: Pick<RunSetOptions, "combiner" | "onProgress" | "keyOrder"> = {},
): RunFile {
  const sorted = new SortedBuffer(content, partitions, options.keyOrder?.comparer);
  const writer = new RunFileWriter(path, { ...options, compress });
  try {
    while (sorted.nextPartition()) writer.writePartition(sorted);
    return writer.finish(content.valueCount);
  } finally {
    writer.close();
  }
}
