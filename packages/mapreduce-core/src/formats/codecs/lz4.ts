import { Xxh32, xxh32 } from "@node-rs/xxhash";
import { compressSync, uncompressSync } from "lz4-napi";
import { type ChunkReader, damaged } from "../chunk-reader.js";
import type { Chunks } from "../record-reader.js";
import { type Codec, NO_BYTES } from "./codec.js";
import { expectChecksum, isSkippable, readFrames } from "./frames.js";
import { readHadoopBlocks, writeHadoopBlocks } from "./hadoop-blocks.js";

const FRAME_MAGIC = 0x184d2204;
const FLAGS = { independentBlocks: 0x20, blockChecksums: 0x10, contentSize: 0x08, contentChecksum: 0x04 };
const UNCOMPRESSED_BLOCK = 2 ** 31;
const WINDOW_BYTES = 64 << 10;
/** The library keeps a block's raw length before it. */
const PREFIX_BYTES = 4;

export const LZ4: Codec = {
  async *decode(input) {
    const head = await input.peek(4);
    const magic = head.length === 4 ? head.readUInt32LE() : 0;
    if (magic === FRAME_MAGIC || isSkippable(magic)) yield* readFrames(input, FRAME_MAGIC, readFrame);
    else yield* readHadoopBlocks(input, decompressBlock);
  },
  compress: (bytes) => writeHadoopBlocks(bytes, (raw) => compressSync(raw).subarray(PREFIX_BYTES)),
};

function decompressBlock(block: Buffer, rawBytesMax: number, window?: Buffer): Buffer {
  const prefix = Buffer.allocUnsafe(PREFIX_BYTES);
  prefix.writeUInt32LE(rawBytesMax);
  return uncompressSync(Buffer.concat([prefix, block]), window);
}

/** A block at a time: the library reads a frame only whole, and `lz4` makes one frame of any file. */
async function* readFrame(input: ChunkReader): Chunks {
  const [flags = 0, descriptor = 0] = await input.take(2);
  const blockBytesMax = 1 << (8 + 2 * ((descriptor >> 4) & 7));
  await input.skip(flags & FLAGS.contentSize ? 9 : 1);
  const checksum = new Xxh32();
  let window: Buffer = NO_BYTES;
  for (;;) {
    const size = (await input.take(4)).readUInt32LE();
    if (size === 0) break;
    if (size % UNCOMPRESSED_BLOCK > blockBytesMax)
      throw damaged("a compressed block has an impossible length");
    const block = await input.take(size % UNCOMPRESSED_BLOCK);
    if (flags & FLAGS.blockChecksums) await expectChecksum(input, xxh32(block));
    const raw = size >= UNCOMPRESSED_BLOCK ? block : decompressBlock(block, blockBytesMax, window);
    if (!(flags & FLAGS.independentBlocks)) window = Buffer.concat([window, raw]).subarray(-WINDOW_BYTES);
    checksum.update(raw);
    yield raw;
  }
  if (flags & FLAGS.contentChecksum) await expectChecksum(input, checksum.digest());
}
