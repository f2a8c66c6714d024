/** Hadoop's framing for Snappy and LZ4: a block's raw length, then its chunks, each after its stored length. */
import { type ChunkReader, damaged } from "../chunk-reader.js";
import type { Chunks } from "../record-reader.js";

/** Hadoop's readers have 256 KB for a chunk, which must hold it even if it has grown. */
const BLOCK_BYTES = 128 << 10;
const CHUNK_BYTES_MAX = 64 << 20;

export function writeHadoopBlocks(bytes: Buffer, compress: (raw: Buffer) => Uint8Array): Uint8Array {
  if (bytes.length === 0) return Buffer.alloc(4);
  const parts: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
    const raw = bytes.subarray(at, at + BLOCK_BYTES);
    const chunk = compress(raw);
    const lengths = Buffer.allocUnsafe(8);
    lengths.writeInt32BE(raw.length, 0);
    lengths.writeInt32BE(chunk.length, 4);
    parts.push(lengths, chunk);
  }
  return Buffer.concat(parts);
}

export async function* readHadoopBlocks(
  input: ChunkReader,
  decompress: (chunk: Buffer, rawBytesMax: number) => Uint8Array,
): Chunks {
  while (await input.fill(1)) {
    for (let rawLeft = (await input.take(4)).readUInt32BE(); rawLeft > 0; ) {
      const storedBytes = (await input.take(4)).readUInt32BE();
      if (storedBytes > CHUNK_BYTES_MAX) throw damaged("a compressed block has an impossible length");
      const raw = decompress(await input.take(storedBytes), Math.min(rawLeft, CHUNK_BYTES_MAX));
      if (raw.length > rawLeft) throw damaged("a compressed block is longer than it says");
      rawLeft -= raw.length;
      yield raw;
    }
  }
}
