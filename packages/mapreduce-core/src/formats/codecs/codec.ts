import type { ChunkReader } from "../chunk-reader.js";
import type { Chunks } from "../record-reader.js";

/** Compresses a file a stretch at a time. */
export interface Encoder {
  write(bytes: Buffer): Uint8Array;
  end(): Uint8Array;
}

export interface Decompressor {
  /** Reads one stream, or several that were joined. */
  decode(input: ChunkReader): Chunks;
  /** A quicker way for a stream that is all in memory. */
  decodeSync?(stream: Buffer, bytesMax: number): Uint8Array;
}

export interface Codec extends Decompressor {
  /** Makes a complete stream. */
  compress(bytes: Buffer): Uint8Array;
  /** Left out, a file is one complete stream after another. */
  encoder?(): Encoder;
}

export const NO_BYTES = Buffer.alloc(0);
