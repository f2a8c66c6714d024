import { ByteWriter } from "../../records/byte-writer.js";
import type { Memory } from "../../records/memory.js";
import type { Chunks } from "../record-reader.js";

export const LF = 0x0a;
export const CR = 0x0d;

/** Decoded, a block stays in V8's young generation and in the cache. */
const BLOCK_BYTES = 64 << 10;

/** As much of a record as a message shows. */
export const PRINTABLE_BYTES_MAX = 1000;

/** Whole lines, from `memory`'s first byte. Valid until the next block. */
export interface LineBlock {
  readonly memory: Memory;
  readonly length: number;
  /** Where the block starts in its file. */
  readonly offset: number;
  /** The block is only the beginning of one line, which is past the limit. */
  readonly isTooLong: boolean;
}

export interface LineSource {
  readonly chunks: Chunks;
  readonly firstOffset: number;
  /** The first line began in the piece before. */
  readonly startsMidLine: boolean;
  /** Lines that start here or later are the next piece's. */
  readonly endOffset: number;
  /** Shown the bytes of every line that is passed over. */
  readonly onSkip?: (bytes: Uint8Array) => void;
}

/** Cuts bytes into blocks at line ends, which are LF, CRLF or a lone CR. `pending` may serve many files. */
export async function* lineBlocks(
  { chunks, firstOffset, startsMidLine, endOffset, onSkip }: LineSource,
  lineBytesMax: number,
  pending = new ByteWriter(),
): AsyncIterable<LineBlock> {
  pending.length = 0;
  // No line can then pass the limit unseen within one window.
  const windowBytes = Math.min(BLOCK_BYTES, lineBytesMax);
  let offset = firstOffset;
  let skipsLine = startsMidLine;

  function drop(length: number): void {
    pending.memory.bytes.copyWithin(0, length, pending.length);
    pending.length -= length;
    offset += length;
  }

  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += windowBytes) {
      // One byte back, where a CR may wait to see whether an LF follows.
      let searchFrom = Math.max(0, pending.length - 1);
      pending.writeBytes(chunk.subarray(at, at + windowBytes));
      const { memory } = pending;
      if (
        !skipsLine &&
        pending.length > lineBytesMax &&
        !startsWithLineOf(memory.bytes, lineBytesMax, searchFrom)
      ) {
        yield { memory, length: Math.min(lineBytesMax, PRINTABLE_BYTES_MAX), offset, isTooLong: true };
        skipsLine = true;
      }
      if (skipsLine) {
        const lineBytes = firstLineEnd(pending.written());
        skipsLine = lineBytes === 0;
        const skipped = skipsLine ? pending.length - 1 : lineBytes;
        onSkip?.(memory.bytes.subarray(0, skipped));
        drop(skipped);
        if (offset >= endOffset) return;
        searchFrom = 0;
      }
      const wholeBytes = lastLineEnd(memory.bytes.subarray(searchFrom, pending.length));
      if (wholeBytes === 0) continue;
      const length = searchFrom + wholeBytes;
      yield { memory, length, offset, isTooLong: false };
      drop(length);
      if (offset >= endOffset) return;
    }
  }
  if (skipsLine) onSkip?.(pending.written());
  else if (pending.length > 0)
    yield { memory: pending.memory, length: pending.length, offset, isTooLong: false };
}

/** 0 if there is none yet. */
function firstLineEnd(bytes: Buffer): number {
  const afterLf = bytes.indexOf(LF) + 1;
  const afterCr = bytes.subarray(0, afterLf > 0 ? Math.max(0, afterLf - 2) : -1).indexOf(CR) + 1;
  return afterCr || afterLf;
}

function startsWithLineOf(bytes: Buffer, bytesMax: number, searchFrom: number): boolean {
  const candidates = bytes.subarray(searchFrom, bytesMax + 1);
  return candidates.includes(LF) || candidates.includes(CR);
}

function lastLineEnd(bytes: Buffer): number {
  const afterLf = bytes.lastIndexOf(LF) + 1;
  return afterLf + bytes.subarray(afterLf, -1).lastIndexOf(CR) + 1;
}
