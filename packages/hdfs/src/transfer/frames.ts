// A replica is a run of frames, the same on disk as on the wire. See docs/formats/block.md.
import { type Chunks, RpcError } from "@tusker/rpc";
import { REPLICA_DAMAGED } from "../errors.js";
import { checksumOf } from "./checksum.js";

export const FRAME_DATA_BYTES = 256 * 1024;
const CHECKSUM_BYTES = 4;
export const FRAME_BYTES = CHECKSUM_BYTES + FRAME_DATA_BYTES;
const LARGE_PIECE_BYTES = 16 * 1024;

/** A checksum and then data, in the pieces they arrived in: joining them would cost more than the checksum. */
export type Frame = readonly Uint8Array[];

export function frameCount(dataBytes: number): number {
  return Math.ceil(dataBytes / FRAME_DATA_BYTES);
}

export function storedBytes(dataBytes: number): number {
  return dataBytes + frameCount(dataBytes) * CHECKSUM_BYTES;
}

export function lengthOf(pieces: readonly Uint8Array[]): number {
  return pieces.reduce((sum, piece) => sum + piece.length, 0);
}

/** Frame number `index`. Small pieces are joined, as each has its cost on the wire; large ones are not copied. */
export function makeFrame(data: readonly Uint8Array[], index: number): Frame {
  const pieces = lengthOf(data) < data.length * LARGE_PIECE_BYTES ? [Buffer.concat(data)] : data;
  const checksum = Buffer.allocUnsafe(CHECKSUM_BYTES);
  checksum.writeUInt32BE(checksumOf(pieces, index));
  return [checksum, ...pieces];
}

/** Views of the frame's data from `start` up to `end`, either of which may lie outside it. */
export function dataOf(frame: Frame, start = 0, end = Infinity): Uint8Array[] {
  const data: Uint8Array[] = [];
  let offset = -CHECKSUM_BYTES;
  for (const piece of frame) {
    const from = Math.max(Math.max(start, 0) - offset, 0);
    const to = Math.min(end - offset, piece.length);
    if (from < to) data.push(to - from === piece.length ? piece : piece.subarray(from, to));
    offset += piece.length;
  }
  return data;
}

/** Cuts `chunks`, which start at frame number `firstIndex`, into frames, and yields only good ones. */
export async function* verifiedFrames(chunks: Chunks, firstIndex: number): AsyncGenerator<Frame> {
  let index = firstIndex;
  let pieces: Uint8Array[] = [];
  let lacking = FRAME_BYTES;
  for await (let chunk of chunks) {
    while (chunk.length >= lacking) {
      pieces.push(chunk.subarray(0, lacking));
      chunk = chunk.subarray(lacking);
      yield verified(pieces, index++);
      pieces = [];
      lacking = FRAME_BYTES;
    }
    if (chunk.length > 0) pieces.push(chunk);
    lacking -= chunk.length;
  }
  if (pieces.length > 0) yield verified(pieces, index);
}

export function replicaEndsEarly(): RpcError {
  return new RpcError(REPLICA_DAMAGED, "The replica ends early.");
}

function verified(frame: Frame, index: number): Frame {
  if (lengthOf(frame) <= CHECKSUM_BYTES) throw replicaEndsEarly();
  if (Buffer.concat(frame, CHECKSUM_BYTES).readUInt32BE() === checksumOf(dataOf(frame), index)) return frame;
  throw new RpcError(REPLICA_DAMAGED, `The checksum at byte ${index * FRAME_DATA_BYTES} does not match.`);
}
