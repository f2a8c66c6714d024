import type { FilePiece } from "../manifest.js";
import type { StreamingSettings } from "./streaming-job.js";

/** As in Hadoop, asking for few maps does not make splits larger than a block. */
const HINTED_BYTES_MAX = 128 << 20;

export function streamingSplitBytes(
  { maps, splitBytesMin }: StreamingSettings,
  files: readonly { readonly size: number }[],
  usualBytes: number,
): number {
  const inputBytes = files.reduce((sum, { size }) => sum + size, 0);
  const wanted = maps > 0 ? Math.min(HINTED_BYTES_MAX, Math.ceil(inputBytes / maps)) : usualBytes;
  return Math.max(1, splitBytesMin, wanted);
}

/** A Streaming split is one stretch of one file, with a piece for each block. */
export function joinPieces(split: readonly FilePiece[]): FilePiece {
  return { ...split[0]!, end: split.at(-1)!.end };
}
