import { compressSync, Decompressor, uncompressSync } from "snappy";
import type { ChunkReader } from "../chunk-reader.js";
import type { Chunks } from "../record-reader.js";
import type { Codec } from "./codec.js";
import { readHadoopBlocks, writeHadoopBlocks } from "./hadoop-blocks.js";

const FRAMED_MAGIC = Buffer.from("\xff\x06\x00\x00sNaPpY", "latin1");

export const SNAPPY: Codec = {
  async *decode(input) {
    if (FRAMED_MAGIC.equals(await input.peek(FRAMED_MAGIC.length))) yield* readFrames(input);
    else yield* readHadoopBlocks(input, (chunk) => uncompressSync(chunk) as Buffer);
  },
  compress: (bytes) => writeHadoopBlocks(bytes, compressSync),
};

async function* readFrames(input: ChunkReader): Chunks {
  const frames = new Decompressor();
  for await (const chunk of input.rest()) yield frames.update(chunk);
  yield await frames.finish();
}
