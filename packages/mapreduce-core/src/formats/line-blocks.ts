import { ByteWriter } from "../records/byte-writer.js";
import type { Memory } from "../records/memory.js";

export const LF = 0x0a;
export const CR = 0x0d;

/** Decoded, a block stays in V8's young generation and in the cache. */
const BLOCK_BYTES = 64 << 10;

/** Whole lines, from `memory`'s first byte. Valid until the next block. */
export interface LineBlock {
  readonly memory: Memory;
  readonly length: number;
  /** Where the block starts in its file. */
  readonly offset: number;
}

export class LineTooLongError extends Error {
  readonly offset: number;

  constructor(offset: number, bytesMax: number) {
    super(
      `The line is longer than ${bytesMax} bytes. Check that the file is text with line ends, ` +
        "or raise input.maxRecordSize.",
    );
    this.offset = offset;
  }
}

/** Cuts bytes into blocks at line ends, which are LF, CRLF or a lone CR. `pending` may serve many files. */
export async function* lineBlocks(
  chunks: AsyncIterable<Uint8Array>,
  firstOffset: number,
  lineBytesMax: number,
  pending = new ByteWriter(),
): AsyncIterable<LineBlock> {
  pending.length = 0;
  // No line can then pass the limit unseen within one window.
  const windowBytes = Math.min(BLOCK_BYTES, lineBytesMax);
  let offset = firstOffset;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += windowBytes) {
      // One byte back, where a CR may wait to see whether an LF follows.
      const searchFrom = Math.max(0, pending.length - 1);
      pending.writeBytes(chunk.subarray(at, at + windowBytes));
      const { bytes } = pending.memory;
      if (pending.length > lineBytesMax && !startsWithLineOf(bytes, lineBytesMax, searchFrom)) {
        throw new LineTooLongError(offset, lineBytesMax);
      }
      const wholeBytes = lastLineEnd(bytes.subarray(searchFrom, pending.length));
      if (wholeBytes === 0) continue;
      const length = searchFrom + wholeBytes;
      yield { memory: pending.memory, length, offset };
      bytes.copyWithin(0, length, pending.length);
      pending.length -= length;
      offset += length;
    }
  }
  if (pending.length > 0) yield { memory: pending.memory, length: pending.length, offset };
}

function startsWithLineOf(bytes: Buffer, bytesMax: number, searchFrom: number): boolean {
  const candidates = bytes.subarray(searchFrom, bytesMax + 1);
  return candidates.includes(LF) || candidates.includes(CR);
}

function lastLineEnd(bytes: Buffer): number {
  const afterLf = bytes.lastIndexOf(LF) + 1;
  return afterLf + bytes.subarray(afterLf, -1).lastIndexOf(CR) + 1;
}
