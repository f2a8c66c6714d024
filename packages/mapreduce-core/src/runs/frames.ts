/**
 * A run is sorted keys with their values, in frames:
 *
 *     frame    stored length, raw length, CRC-32 of the stored bytes, stored bytes
 *     entry    key length, values length, key, values          (a frame's raw bytes are entries)
 *
 * Integers are 32 bits, little-endian. A frame whose two lengths differ is LZ4. A key whose values
 * outgrow a frame is repeated in the next, so a reader never needs more than one frame in memory.
 */
import { createRequire } from "node:module";
import { crc32 } from "node:zlib";
import type * as Lz4 from "lz4-napi";
import type { ByteWriter } from "../records/byte-writer.js";

export const FRAME_HEADER_BYTES = 12;
export const ENTRY_HEADER_BYTES = 8;

/** Takes bytes before it returns, and keeps no hold on them. */
export type ByteSink = (bytes: Uint8Array) => void;

/** Gives the next bytes of a run. */
export interface ByteSource {
  readonly name: string;
  readonly remaining: number;
  readInto(target: Buffer, length: number): void;
  close(): void;
}

// Required on first use, since callers cannot await and most jobs never compress.
let loadedLz4: typeof Lz4 | undefined;
function lz4(): typeof Lz4 {
  loadedLz4 ??= createRequire(import.meta.url)("lz4-napi") as typeof Lz4;
  return loadedLz4;
}

/** Completes a frame whose raw bytes follow room for the header, and returns its checksum. */
export function sealFrame(frame: ByteWriter, compress: boolean): number {
  const { bytes, view } = frame.memory;
  const rawLength = frame.length - FRAME_HEADER_BYTES;
  if (compress) {
    const packed = lz4().compressSync(bytes.subarray(FRAME_HEADER_BYTES, frame.length));
    if (packed.length < rawLength) frame.length = FRAME_HEADER_BYTES + packed.copy(bytes, FRAME_HEADER_BYTES);
  }
  const checksum = crc32(bytes.subarray(FRAME_HEADER_BYTES, frame.length));
  view.setUint32(0, frame.length - FRAME_HEADER_BYTES, true);
  view.setUint32(4, rawLength, true);
  view.setUint32(8, checksum, true);
  return checksum;
}

/** Replaces the content of `frame` with the raw bytes of the source's next frame. */
export function readFrame(source: ByteSource, frame: ByteWriter): void {
  function read(length: number): void {
    if (length > source.remaining) throw damaged(source);
    frame.length = 0;
    frame.reserve(length);
    source.readInto(frame.memory.bytes, length);
    frame.length = length;
  }
  read(FRAME_HEADER_BYTES);
  const { view } = frame.memory;
  const storedLength = view.getUint32(0, true);
  const rawLength = view.getUint32(4, true);
  const checksum = view.getUint32(8, true);
  read(storedLength);
  if (storedLength === 0 || crc32(frame.written()) !== checksum) throw damaged(source);
  if (storedLength === rawLength) return;
  const raw = lz4().uncompressSync(frame.written());
  if (raw.length !== rawLength) throw damaged(source);
  frame.length = 0;
  frame.writeBytes(raw);
}

export class DamagedRunError extends Error {
  /** The run's name or path. */
  readonly source: string;

  constructor(source: string) {
    super(`The intermediate data in ${source} is damaged. Check that disk, and run the job again.`);
    this.source = source;
  }
}

export function damaged({ name }: Pick<ByteSource, "name">): Error {
  return new DamagedRunError(name);
}
